//go:build amd64 || arm64

package native

import (
	"errors"
	"math"
	"os"
	"runtime"
	"strconv"
	"syscall"
	"unsafe"

	"golang.org/x/sys/unix"

	"hanoikit/grader/wire"
)

// Supported reports whether this system can have the sandbox.
const Supported = true

const (
	repliesDescriptor = 4 // the guest's last; requests are 3
	maxDescriptors    = 16
	// cpuBackstop ends a guest that its host has somehow lost, in seconds.
	cpuBackstop = 3600
	// landlockEverything is every right over files in Landlock's first version.
	landlockEverything = unix.LANDLOCK_ACCESS_FS_MAKE_SYM<<1 - 1
)

func init() {
	const words = 7
	if len(os.Args) != words || os.Args[1] != Flag {
		return
	}
	memory, err := strconv.ParseInt(os.Args[2], 10, 64)
	if err == nil {
		err = run(os.Args[3], os.Args[4:], memory)
	}
	_, _ = os.Stderr.WriteString(err.Error() + "\n")
	os.Exit(2)
}

// run confines this thread and then turns the process into the guest, which
// is thus confined from its first instruction. It returns only on failure.
func run(guest string, words []string, memory int64) error {
	runtime.LockOSThread()
	path, err := syscall.BytePtrFromString(guest)
	if err != nil {
		return err
	}
	args, err := syscall.SlicePtrFromStrings(append([]string{"guest"}, words...))
	if err != nil {
		return err
	}
	var key [2]uint64
	if _, err := unix.Getrandom((*[16]byte)(unsafe.Pointer(&key))[:], 0); err != nil {
		return os.NewSyscallError("getrandom", err)
	}

	launched := wire.AppendFrame(nil, wire.Launched, nil)

	closeInherited()
	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		return os.NewSyscallError("no_new_privs", err)
	}
	if err := applyLandlock(guest); err != nil {
		return os.NewSyscallError("landlock", err)
	}
	if err := limitResources(memory); err != nil {
		return os.NewSyscallError("setrlimit", err)
	}
	if err := applySeccomp(key); err != nil {
		return os.NewSyscallError("seccomp", err)
	}
	if _, err := unix.Write(repliesDescriptor, launched); err != nil {
		return err
	}
	noEnvironment := []*byte{nil}
	_, _, errno := unix.RawSyscall6(unix.SYS_EXECVE, uintptr(unsafe.Pointer(path)), uintptr(unsafe.Pointer(&args[0])),
		uintptr(unsafe.Pointer(&noEnvironment[0])), uintptr(key[0]), uintptr(key[1]), 0)
	_, _ = unix.Write(repliesDescriptor, launched) // a second one takes back the first
	return os.NewSyscallError("exec", errno)
}

// closeInherited keeps from the guest any file that grade's own caller left open.
func closeInherited() {
	if unix.CloseRange(repliesDescriptor+1, math.MaxUint32, unix.CLOSE_RANGE_CLOEXEC) == nil {
		return
	}
	for descriptor := repliesDescriptor + 1; descriptor < 1024; descriptor++ { // before Linux 5.11
		unix.CloseOnExec(descriptor)
	}
}

func limitResources(memory int64) error {
	for resource, limit := range map[int]uint64{
		// The host watches resident memory. This stops what is too sudden for that.
		unix.RLIMIT_DATA:   uint64(2*memory + 128<<20),
		unix.RLIMIT_CPU:    cpuBackstop,
		unix.RLIMIT_NOFILE: maxDescriptors,
		unix.RLIMIT_FSIZE:  0,
		unix.RLIMIT_CORE:   0,
	} {
		var now unix.Rlimit
		if err := unix.Getrlimit(resource, &now); err != nil {
			return err
		}
		limit = min(limit, now.Max)
		if err := unix.Setrlimit(resource, &unix.Rlimit{Cur: limit, Max: limit}); err != nil {
			return err
		}
	}
	return nil
}

// applyLandlock is a second wall behind seccomp: no file but the guest itself can
// be reached. A kernel without Landlock has only the first.
func applyLandlock(guest string) error {
	handled := unix.LandlockRulesetAttr{Access_fs: landlockEverything}
	ruleset, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, uintptr(unsafe.Pointer(&handled)), unsafe.Sizeof(handled.Access_fs), 0)
	if errors.Is(errno, unix.ENOSYS) || errors.Is(errno, unix.EOPNOTSUPP) || errors.Is(errno, unix.EPERM) {
		return nil
	} else if errno != 0 {
		return errno
	}
	file, err := unix.Open(guest, unix.O_PATH|unix.O_CLOEXEC, 0)
	if err != nil {
		return err
	}
	rule := unix.LandlockPathBeneathAttr{Allowed_access: unix.LANDLOCK_ACCESS_FS_EXECUTE | unix.LANDLOCK_ACCESS_FS_READ_FILE, Parent_fd: int32(file)}
	if _, _, errno := unix.Syscall6(unix.SYS_LANDLOCK_ADD_RULE, ruleset, unix.LANDLOCK_RULE_PATH_BENEATH, uintptr(unsafe.Pointer(&rule)), 0, 0, 0); errno != 0 {
		return errno
	}
	if _, _, errno := unix.Syscall(unix.SYS_LANDLOCK_RESTRICT_SELF, ruleset, 0, 0); errno != 0 {
		return errno
	}
	return nil
}
