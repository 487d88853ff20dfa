// Package proc measures and ends child processes, on each system in its way.
package proc

import "time"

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
