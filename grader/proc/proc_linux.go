package proc

import (
	"bytes"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// clockTick is the unit of CPU time in /proc, on every Linux that runs Go.
const clockTick = 10 * time.Millisecond

// fionread is the ioctl that counts the bytes in a pipe.
const fionread = syscall.TIOCINQ

// Fields of /proc/PID/stat, counted from the one after the command's name.
const (
	fieldState    = 0
	fieldUser     = 11
	fieldSystem   = 12
	fieldThreads  = 17
	fieldResident = 21
)

// Tie arranges that cmd dies with this process, and that Kill ends its children too.
func Tie(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}

// Kill ends a process that was started with Tie. It may have ended already.
func Kill(p *os.Process) {
	_ = syscall.Kill(-p.Pid, syscall.SIGKILL)
}

// Quit asks a Go program to print its stacks and exit.
func Quit(p *os.Process) error {
	// The runtime can print a running goroutine only from its own thread.
	if thread, ok := runningThread(p.Pid); ok {
		return syscall.Tgkill(p.Pid, thread, syscall.SIGQUIT)
	}
	return p.Signal(syscall.SIGQUIT)
}

// A Gauge measures one process.
type Gauge struct{ Process *os.Process }

// Read returns the usage so far, or false if it cannot be had.
func (g *Gauge) Read() (Usage, bool) {
	fields := stat("/proc/" + strconv.Itoa(g.Process.Pid))
	if len(fields) <= fieldResident {
		return Usage{}, false
	}
	number := func(field int) int64 {
		n, _ := strconv.ParseInt(fields[field], 10, 64)
		return n
	}
	usage := Usage{
		CPU:     time.Duration(number(fieldUser)+number(fieldSystem)) * clockTick,
		Memory:  number(fieldResident) * int64(os.Getpagesize()),
		Threads: int(number(fieldThreads)),
	}
	if fields[fieldState] == "S" {
		_, running := runningThread(g.Process.Pid)
		usage.Asleep = !running
	}
	return usage, true
}

// runningThread returns the busiest of the threads that are not asleep.
func runningThread(pid int) (thread int, found bool) {
	tasks := "/proc/" + strconv.Itoa(pid) + "/task/"
	entries, _ := os.ReadDir(tasks)
	busiest := -1
	for _, entry := range entries {
		fields := stat(tasks + entry.Name())
		if len(fields) <= fieldUser || fields[fieldState] == "S" {
			continue
		}
		if used, _ := strconv.Atoi(fields[fieldUser]); used > busiest {
			busiest = used
			thread, _ = strconv.Atoi(entry.Name())
		}
	}
	return thread, busiest >= 0
}

func stat(dir string) []string {
	line, err := os.ReadFile(dir + "/stat")
	if err != nil {
		return nil
	}
	return strings.Fields(string(line[bytes.LastIndexByte(line, ')')+1:]))
}
