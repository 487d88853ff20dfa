package proc

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"syscall"
	"time"
	"unsafe"
)

const (
	queryLimitedInformation = 0x1000
	statusControlCExit      = 0xC000013A
	// Windows does not say whether a process is asleep. One that has gained no
	// CPU time for this long is taken to be.
	stillFor = time.Second
)

var getProcessMemoryInfo = syscall.NewLazyDLL("kernel32.dll").NewProc("K32GetProcessMemoryInfo")

// memoryCounters is PROCESS_MEMORY_COUNTERS.
type memoryCounters struct {
	size, _       uint32
	_, workingSet uintptr
	_             [6]uintptr
}

// Tie leaves cmd on this process's console, so that Ctrl-C reaches it.
func Tie(*exec.Cmd) {}

// Kill ends a process. It may have ended already.
func Kill(p *os.Process) { _ = p.Kill() }

// Quit would ask a Go program for its stacks, but Windows has no way to.
func Quit(*os.Process) error { return errors.ErrUnsupported }

// Share lets cmd inherit a file, and returns the number by which it knows it.
func Share(cmd *exec.Cmd, file *os.File) (string, error) {
	handle := syscall.Handle(file.Fd())
	if err := syscall.SetHandleInformation(handle, syscall.HANDLE_FLAG_INHERIT, syscall.HANDLE_FLAG_INHERIT); err != nil {
		return "", err
	}
	if cmd.SysProcAttr == nil {
		cmd.SysProcAttr = &syscall.SysProcAttr{}
	}
	cmd.SysProcAttr.AdditionalInheritedHandles = append(cmd.SysProcAttr.AdditionalInheritedHandles, handle)
	return strconv.FormatUint(uint64(handle), 10), nil
}

// Interrupted reports whether a process was ended by Ctrl-C.
func Interrupted(state *os.ProcessState) bool { return uint32(state.ExitCode()) == statusControlCExit }

// MemoryCap would name a cap on the memory of child processes, but Windows has no ulimit.
func MemoryCap(int64) string { return "" }

// A Gauge measures one process.
type Gauge struct {
	Process *os.Process

	lastCPU  time.Duration
	lastGain time.Time
}

// Read returns the usage so far, or false if it cannot be had.
func (g *Gauge) Read() (Usage, bool) {
	handle, err := syscall.OpenProcess(queryLimitedInformation, false, uint32(g.Process.Pid))
	if err != nil {
		return Usage{}, false
	}
	defer func() { _ = syscall.CloseHandle(handle) }()

	var created, exited, kernel, user syscall.Filetime
	if syscall.GetProcessTimes(handle, &created, &exited, &kernel, &user) != nil {
		return Usage{}, false
	}
	cpu := span(kernel) + span(user)
	if cpu != g.lastCPU || g.lastGain.IsZero() {
		g.lastCPU, g.lastGain = cpu, time.Now()
	}
	memory := memoryCounters{size: uint32(unsafe.Sizeof(memoryCounters{}))}
	_, _, _ = getProcessMemoryInfo.Call(uintptr(handle), uintptr(unsafe.Pointer(&memory)), uintptr(memory.size))
	return Usage{CPU: cpu, Memory: int64(memory.workingSet), Asleep: time.Since(g.lastGain) > stillFor}, true
}

func span(t syscall.Filetime) time.Duration {
	return time.Duration(int64(t.HighDateTime)<<32|int64(t.LowDateTime)) * 100
}
