package proc

import (
	"errors"
	"os"
	"slices"
	"sync"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// surveyEvery is how often the system is asked. Its answer covers every process, so all gauges share it.
const surveyEvery = 100 * time.Millisecond

// A Gauge measures one process.
type Gauge struct{ Process *os.Process }

var survey struct {
	sync.Mutex
	taken  time.Time
	buffer []uint64
	usages map[int]Usage
}

// Read returns the usage so far, or false if it cannot be had.
func (g *Gauge) Read() (Usage, bool) {
	survey.Lock()
	defer survey.Unlock()
	if time.Since(survey.taken) > surveyEvery {
		survey.usages, survey.taken = surveyProcesses(survey.usages), time.Now()
	}
	usage, found := survey.usages[g.Process.Pid]
	return usage, found
}

// threadInformation is SYSTEM_THREAD_INFORMATION. A process's record is followed by one for each thread.
type threadInformation struct {
	_                 [3]int64
	_                 uint32
	_                 [3]uintptr
	_                 [3]uint32
	state, waitReason uint32
}

// wantsToRun reports whether a thread has a processor, is queued for one, or is held up by the system and not by its own code.
func (t threadInformation) wantsToRun() bool {
	const initialized, terminated, waiting = 0, 4, 5
	pagingOrSuspended := []uint32{1, 2, 3, 5, 8, 9, 10, 12, 18, 19}
	return t.state != initialized && t.state != terminated && (t.state != waiting || slices.Contains(pagingOrSuspended, t.waitReason))
}

// surveyProcesses is the one call that tells a process which is starved from one which is asleep.
func surveyProcesses(before map[int]Usage) map[int]Usage {
	for needed := uint32(0); ; survey.buffer = make([]uint64, needed/4+1) { // twice what is needed, since it grows
		err := windows.NtQuerySystemInformation(windows.SystemProcessInformation, unsafe.Pointer(unsafe.SliceData(survey.buffer)), uint32(8*len(survey.buffer)), &needed)
		if err == nil {
			break
		} else if !errors.Is(err, windows.STATUS_INFO_LENGTH_MISMATCH) {
			return nil
		}
	}
	usages := map[int]Usage{}
	for at := unsafe.Pointer(&survey.buffer[0]); ; {
		p := (*windows.SYSTEM_PROCESS_INFORMATION)(at)
		id, cpu := int(p.UniqueProcessID), time.Duration(p.UserTime+p.KernelTime)*100
		isStill := cpu == before[id].CPU && p.NumberOfThreads > 0 &&
			!slices.ContainsFunc(unsafe.Slice((*threadInformation)(unsafe.Add(at, unsafe.Sizeof(*p))), p.NumberOfThreads), threadInformation.wantsToRun)
		usages[id] = Usage{CPU: cpu, Memory: int64(p.WorkingSetSize), Threads: int(p.NumberOfThreads), Asleep: isStill}
		if p.NextEntryOffset == 0 {
			return usages
		}
		at = unsafe.Add(at, p.NextEntryOffset)
	}
}
