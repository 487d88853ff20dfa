//go:build unix

package proc

import (
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"time"
	"unsafe"
)

// Share lets cmd inherit a file, and returns the number by which it knows it.
func Share(cmd *exec.Cmd, file *os.File) (string, error) {
	cmd.ExtraFiles = append(cmd.ExtraFiles, file)
	return strconv.Itoa(2 + len(cmd.ExtraFiles)), nil
}

// Unread reports whether bytes are waiting in a pipe. None are in one that is nil or closed.
func Unread(pipe *os.File) bool {
	var waiting int32
	if raw, err := pipe.SyscallConn(); err == nil {
		_ = raw.Control(func(fd uintptr) {
			_, _, _ = syscall.Syscall(syscall.SYS_IOCTL, fd, fionread, uintptr(unsafe.Pointer(&waiting)))
		})
	}
	return waiting > 0
}

// Interrupted reports whether a process was ended from outside, as by Ctrl-C or
// by a system that is short of memory.
func Interrupted(state *os.ProcessState) bool {
	status, ok := state.Sys().(syscall.WaitStatus)
	if !ok || !status.Signaled() {
		return false
	}
	switch status.Signal() {
	case syscall.SIGKILL, syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP:
		return true
	default:
		return false
	}
}

// askPS measures a process where there is no /proc.
func askPS(pid int) (Usage, bool) {
	line, err := exec.Command("/bin/ps", "-o", "time=", "-o", "rss=", "-o", "state=", "-p", strconv.Itoa(pid)).Output()
	if err != nil {
		return Usage{}, false
	}
	return parsePS(string(line))
}

// parsePS reads "[hours:]minutes:seconds kibibytes state".
func parsePS(line string) (Usage, bool) {
	fields := strings.Fields(strings.ReplaceAll(line, ",", "."))
	if len(fields) != 3 {
		return Usage{}, false
	}
	seconds := 0.0
	for part := range strings.SplitSeq(fields[0], ":") {
		n, err := strconv.ParseFloat(part, 64)
		if err != nil {
			return Usage{}, false
		}
		seconds = seconds*60 + n
	}
	kibibytes, err := strconv.ParseInt(fields[1], 10, 64)
	return Usage{
		CPU:    time.Duration(seconds * float64(time.Second)),
		Memory: kibibytes << 10,
		Asleep: fields[2][0] == 'S' || fields[2][0] == 'I',
	}, err == nil
}

// reservedSpace is the address space that a Go program takes beyond the memory it uses.
const reservedSpace = 4 << 30

// MemoryCap returns the ulimit that would deny a child process so many bytes, or "".
func MemoryCap(need int64) string {
	for resource, flag := range map[int]string{syscall.RLIMIT_DATA: "-d", syscall.RLIMIT_AS: "-v"} {
		wanted := uint64(need)
		if resource == syscall.RLIMIT_AS {
			wanted += reservedSpace
		}
		var limit syscall.Rlimit
		if syscall.Getrlimit(resource, &limit) == nil && uint64(limit.Cur) < wanted { //nolint:unconvert // it is signed on some systems
			return fmt.Sprintf("ulimit %s %d", flag, limit.Cur>>10)
		}
	}
	return ""
}

// adopt has nothing to do, since Tie has done it all.
func adopt(*os.Process) {}
