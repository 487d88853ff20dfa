//go:build amd64 || arm64

package native

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// A permit allows one system call, when all its conditions hold.
type permit struct {
	call       uint32
	conditions []condition
}

// A condition holds when a 32-bit word of the call's data, masked, has a value.
type condition struct{ offset, mask, value uint32 }

// Offsets in the kernel's seccomp_data, on a little-endian machine.
const (
	offsetCall = 0
	offsetArch = 4
	offsetArgs = 16
	wholeWord  = ^uint32(0)
)

func argIs(arg, value uint32) condition   { return condition{offsetArgs + 8*arg, wholeWord, value} }
func argLacks(arg, bits uint32) condition { return condition{offsetArgs + 8*arg, bits, 0} }

func highIs(arg uint32, value uint64) condition {
	return condition{offsetArgs + 8*arg + 4, wholeWord, uint32(value >> 32)}
}

const threadFlags = unix.CLONE_VM | unix.CLONE_FS | unix.CLONE_FILES | unix.CLONE_SIGHAND | unix.CLONE_SYSVSEM | unix.CLONE_THREAD

// permits is what a Go program needs in order to compute, sleep and print.
func permits(key [2]uint64) []permit {
	var list []permit
	for _, call := range append([]uint32{
		unix.SYS_READ, unix.SYS_WRITE, unix.SYS_CLOSE, unix.SYS_FSTAT, unix.SYS_MUNMAP, unix.SYS_FUTEX,
		unix.SYS_RT_SIGACTION, unix.SYS_RT_SIGPROCMASK, unix.SYS_RT_SIGRETURN, unix.SYS_SIGALTSTACK, unix.SYS_RESTART_SYSCALL,
		unix.SYS_SCHED_YIELD, unix.SYS_SCHED_GETAFFINITY, unix.SYS_NANOSLEEP, unix.SYS_CLOCK_GETTIME, unix.SYS_GETTIMEOFDAY,
		unix.SYS_GETTID, unix.SYS_GETPID, unix.SYS_EXIT, unix.SYS_EXIT_GROUP, unix.SYS_GETRANDOM,
		unix.SYS_EPOLL_CREATE1, unix.SYS_EPOLL_CTL, unix.SYS_EPOLL_PWAIT, unix.SYS_EVENTFD2,
	}, archCalls...) {
		list = append(list, permit{call: call})
	}
	self := uint32(unix.Getpid())
	return append(list,
		// Shared and huge pages would escape the limits on memory.
		permit{unix.SYS_MMAP, []condition{argLacks(3, unix.MAP_SHARED|unix.MAP_HUGETLB|unix.MAP_LOCKED)}},
		// Higher advice lets root poison the machine's pages.
		permit{unix.SYS_MADVISE, []condition{argLacks(2, ^uint32(31))}},
		permit{unix.SYS_CLONE, []condition{{offsetArgs, ^uint32(unix.CLONE_SETTLS), threadFlags}}},
		// The runtime interrupts its own goroutines with SIGURG.
		permit{unix.SYS_TGKILL, []condition{argIs(0, self), argIs(2, uint32(unix.SIGURG))}},
		// F_SETOWN and O_ASYNC could signal another process.
		permit{unix.SYS_FCNTL, []condition{argIs(1, unix.F_GETFD)}},
		permit{unix.SYS_FCNTL, []condition{argIs(1, unix.F_GETFL)}},
		permit{unix.SYS_FCNTL, []condition{argIs(1, unix.F_SETFL), argLacks(2, unix.O_ASYNC)}},
		// execve ignores its fourth and fifth arguments. The launcher passes the key
		// in them, and the key is gone with the launcher's memory.
		permit{unix.SYS_EXECVE, []condition{argIs(3, uint32(key[0])), highIs(3, key[0]), argIs(4, uint32(key[1])), highIs(4, key[1])}},
	)
}

// assemble returns a filter that answers EPERM to whatever is not permitted. Each
// permit loads the call's number anew, so no argument is ever mistaken for one.
func assemble(permits []permit) []unix.SockFilter {
	const (
		load  = unix.BPF_LD | unix.BPF_W | unix.BPF_ABS
		mask  = unix.BPF_ALU | unix.BPF_AND | unix.BPF_K
		equal = unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K
		ret   = unix.BPF_RET | unix.BPF_K
		steps = 3 // in the test of one condition
	)
	deny := unix.SockFilter{Code: ret, K: unix.SECCOMP_RET_ERRNO | uint32(unix.EPERM)}
	program := []unix.SockFilter{{Code: load, K: offsetArch}, {Code: equal, K: auditArch, Jt: 1}, deny}
	for _, p := range permits {
		rest := uint8(steps*len(p.conditions) + 1)
		program = append(program, unix.SockFilter{Code: load, K: offsetCall}, unix.SockFilter{Code: equal, K: p.call, Jf: rest})
		for _, c := range p.conditions {
			rest -= steps
			program = append(program, unix.SockFilter{Code: load, K: c.offset}, unix.SockFilter{Code: mask, K: c.mask}, unix.SockFilter{Code: equal, K: c.value, Jf: rest})
		}
		program = append(program, unix.SockFilter{Code: ret, K: unix.SECCOMP_RET_ALLOW})
	}
	return append(program, deny)
}

func applySeccomp(key [2]uint64) error {
	filter := assemble(permits(key))
	program := unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	if _, _, errno := unix.RawSyscall(unix.SYS_PRCTL, unix.PR_SET_SECCOMP, unix.SECCOMP_MODE_FILTER, uintptr(unsafe.Pointer(&program))); errno != 0 {
		return errno
	}
	return nil
}
