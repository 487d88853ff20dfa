package grader

import "time"

// Limits are what a student's code may use for one check. They are meant to
// separate exponential from polynomial, not fast from slow.
type Limits struct {
	Small  time.Duration // CPU time where search is allowed; one call may use half
	Large  time.Duration // CPU time for a /large check
	Memory int64         // bytes
}

// DefaultLimits are the limits that the handouts state.
var DefaultLimits = Limits{Small: 8 * time.Second, Large: 1500 * time.Millisecond, Memory: 256 << 20}
