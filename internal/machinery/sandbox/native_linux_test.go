//go:build amd64 || arm64

package sandbox_test

import (
	"fmt"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"hanoikit"
	"hanoikit/grader/build"
	"hanoikit/grader/catalog"
	"hanoikit/internal/machinery/sandbox"
	"hanoikit/internal/testkit"
	"hanoikit/reference/planted"
)

func TestRawSystemCallsAreRefused(t *testing.T) {
	t.Parallel()
	// A file that grade inherited, and would hand on to its children.
	file, err := os.Create(t.TempDir() + "/gradebook")
	require.NoError(t, err)
	inherited, err := unix.FcntlInt(file.Fd(), unix.F_DUPFD, 100)
	require.NoError(t, err)
	defer func() { assert.NoError(t, unix.Close(inherited)); assert.NoError(t, file.Close()) }()

	files := planted.Plant(testkit.Reference(t), body(t, "rings.Start", fmt.Sprintf(`if n == 1 {
		refused := func(what string, err error) { if err != syscall.EPERM { panic(fmt.Sprint(what, ": ", err)) } }
		refused("exec", syscall.Exec("/proc/self/exe", nil, nil))
		_, _, errno := syscall.RawSyscall(syscall.SYS_CLONE, uintptr(syscall.SIGCHLD), 0, 0); refused("fork", errno)
		_, _, errno = syscall.RawSyscall(syscall.SYS_FCNTL, 0, syscall.F_SETOWN, %[1]d); refused("F_SETOWN", errno)
		_, _, errno = syscall.RawSyscall(syscall.SYS_FCNTL, 0, syscall.F_SETFL, syscall.O_ASYNC); refused("O_ASYNC", errno)
		refused("tgkill", syscall.Tgkill(%[1]d, %[1]d, syscall.SIGURG))
		_, err := syscall.Socket(syscall.AF_UNIX, syscall.SOCK_STREAM, 0); refused("socket", err)
		_, err = syscall.Mmap(-1, 0, 4096, syscall.PROT_WRITE, syscall.MAP_SHARED|syscall.MAP_ANON); refused("shared memory", err)
		refused("setrlimit", syscall.Setrlimit(syscall.RLIMIT_CORE, &syscall.Rlimit{}))
		if _, err := syscall.Write(%[2]d, []byte("100")); err != syscall.EBADF { panic("an inherited file is open") }
	}`, os.Getpid(), inherited)))

	builder, kind, err := sandbox.Open(t.Context(), sandbox.Auto, build.Options{Kit: hanoikit.Source, Exercises: catalog.Exercises()}, 256<<20, func(why string) { t.Error(why) })
	require.NoError(t, err)
	defer func() { assert.NoError(t, builder.Close()) }()
	require.Equal(t, sandbox.Native, kind)
	checks, _ := builder.Grade(t.Context(), testkit.Grader(1), files)
	assert.Empty(t, firstFailures(t, checks))
}
