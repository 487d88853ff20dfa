// Package policy decides how a check is tried, and under which limits. It runs
// nothing and words nothing. docs/architecture.md has its rules as a table.
package policy

import (
	"time"

	"hanoikit/grader/host"
)

const (
	// maxAsleep is how long a method may sleep or wait during one check.
	maxAsleep = 3 * time.Second
	// shortDivisor sets the limit of a try in which running out decides nothing.
	shortDivisor = 20
)

// Limits are a course's limits, as in grader.Limits.
type Limits struct {
	Small, Large time.Duration
	Memory       int64
}

// StartUp returns the limits on init functions and global variables.
func (l Limits) StartUp() host.Limits {
	return host.Limits{CPU: l.Small / 2, Asleep: maxAsleep, Memory: l.Memory}
}

// Short returns limits so far within the others that whatever keeps to them would
// pass. They can never fail a check.
func (l Limits) Short() host.Limits {
	short := min(l.Small/shortDivisor, l.Large/2)
	return host.Limits{CPU: short, Asleep: short, Memory: l.Memory}
}

// Share returns a check's part of the time left of a budget. Most checks take next
// to none, so one where search is allowed may have several even shares.
func Share(left time.Duration, checks int, large bool) time.Duration {
	const least, searchShares = 2 * time.Second, 4
	even := left / time.Duration(checks)
	if large {
		return max(even, least)
	}
	return max(min(searchShares*even, left), least)
}
