package proc

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"sync"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

const statusControlCExit = 0xC000013A

// job ends every process in it when its handle is closed, as it is however this process ends.
var job = sync.OnceValues(func() (windows.Handle, error) {
	handle, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return 0, err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, err = windows.SetInformationJobObject(handle, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	return handle, err
})

// Tie does nothing: on Windows a process can be tied only once it runs. Use [Start].
func Tie(*exec.Cmd) {}

// adopt puts a process in the job. Where that is refused, it is only left untied.
func adopt(p *os.Process) {
	handle, err := windows.OpenProcess(windows.PROCESS_SET_QUOTA|windows.PROCESS_TERMINATE, false, uint32(p.Pid))
	if err != nil {
		return
	}
	if job, err := job(); err == nil {
		_ = windows.AssignProcessToJobObject(job, handle)
	}
	_ = windows.CloseHandle(handle)
}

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

// Unread would report whether bytes are waiting in a pipe, but Windows cannot be asked
// during a read. Instead a [Gauge] calls a process asleep only if it has used no CPU since the last survey.
func Unread(*os.File) bool { return false }

// Interrupted reports whether a process was ended by Ctrl-C.
func Interrupted(state *os.ProcessState) bool { return uint32(state.ExitCode()) == statusControlCExit }

// MemoryCap would name a cap on the memory of child processes, but Windows has no ulimit.
func MemoryCap(int64) string { return "" }
