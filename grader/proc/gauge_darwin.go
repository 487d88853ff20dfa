package proc

import (
	"os"
	"sync"
	"syscall"
	"time"
	"unsafe"
)

// taskInfo is struct proc_taskinfo.
type taskInfo struct {
	_, resident, user, system, _, _ uint64
	_                               [9]int32
	threads, running, _             int32
}

func readTask(pid int) (info taskInfo, ok bool) {
	const procInfo, callPidInfo, flavourTaskInfo = 336, 2, 4
	size, _, errno := syscall.Syscall6(procInfo, callPidInfo, uintptr(pid), flavourTaskInfo, 0, uintptr(unsafe.Pointer(&info)), unsafe.Sizeof(info))
	return info, errno == 0 && size == unsafe.Sizeof(info)
}

// tickLength is the unit of a task's times in nanoseconds, which differs between Intel's and Apple's processors.
// It is found by measuring this process in two ways, so it is 0 unless the call works as we expect.
var tickLength = sync.OnceValue(func() float64 {
	var own syscall.Rusage
	info, ok := readTask(os.Getpid())
	if !ok || syscall.Getrusage(syscall.RUSAGE_SELF, &own) != nil {
		return 0
	}
	measured := float64(own.Utime.Nano()+own.Stime.Nano()) / float64(info.user+info.system)
	for _, known := range []float64{1, 125.0 / 3} {
		if measured > known/3 && measured < known*3 {
			return known
		}
	}
	return 0
})

func askKernel(pid int) (usage Usage, measured, possible bool) {
	info, ok := readTask(pid)
	return Usage{CPU: time.Duration(float64(info.user+info.system) * tickLength()), Memory: int64(info.resident), Threads: int(info.threads), Asleep: ok && info.running == 0},
		ok, tickLength() > 0
}
