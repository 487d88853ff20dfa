//go:build unix && !linux

package proc

import (
	"os"
	"os/exec"
	"syscall"
)

// Tie leaves cmd in this process's group, so that Ctrl-C reaches it.
func Tie(*exec.Cmd) {}

// Kill ends a process. It may have ended already.
func Kill(p *os.Process) { _ = p.Kill() }

// Quit asks a Go program to print its stacks and exit.
func Quit(p *os.Process) error { return p.Signal(syscall.SIGQUIT) }

// A Gauge measures one process.
type Gauge struct{ Process *os.Process }

// Read returns the usage so far, or false if it cannot be had.
func (g *Gauge) Read() (Usage, bool) { return askPS(g.Process.Pid) }
