//go:build unix && !linux

package proc

import (
	"os"
	"os/exec"
	"sync"
	"syscall"
	"time"
)

// fionread is the ioctl that counts the bytes in a pipe.
const fionread = 0x4004667f

var children = sync.OnceValues(newDoomedGroup)

// Tie arranges that cmd dies with this process, if the system has a shell.
func Tie(cmd *exec.Cmd) {
	if group, err := children(); err == nil {
		group.enrol(cmd)
	}
}

// Kill ends a process. It may have ended already.
func Kill(p *os.Process) { _ = p.Kill() }

// Quit asks a Go program to print its stacks and exit.
func Quit(p *os.Process) error { return p.Signal(syscall.SIGQUIT) }

// psEvery is how often ps is run for one process, where the kernel cannot be asked.
const psEvery = 500 * time.Millisecond

// A Gauge measures one process.
type Gauge struct {
	Process *os.Process

	taken    time.Time
	last     Usage
	measured bool
}

// Read returns the usage so far, or false if it cannot be had.
func (g *Gauge) Read() (Usage, bool) {
	if usage, measured, possible := askKernel(g.Process.Pid); possible {
		return usage, measured
	}
	if time.Since(g.taken) > psEvery {
		before := g.last.CPU
		g.last, g.measured = askPS(g.Process.Pid)
		g.taken, g.last.Asleep = time.Now(), g.last.Asleep && g.last.CPU == before
	}
	return g.last, g.measured
}
