// Package proc measures and ends child processes, on each system in its way.
package proc

import (
	"os/exec"
	"time"
)

// Tick is how often a watched process is measured.
const Tick = 25 * time.Millisecond

// Usage is what a process has used so far.
type Usage struct {
	CPU     time.Duration
	Memory  int64 // resident bytes
	Threads int   // 0 where unknown
	// Asleep is true when the process is waiting for something other than a
	// processor. A process on a busy machine is slow, but not asleep.
	Asleep bool
}

// Start starts a command that dies with this process.
func Start(cmd *exec.Cmd) error {
	Tie(cmd)
	err := cmd.Start()
	if err == nil {
		adopt(cmd.Process)
	}
	return err
}
