package grader

import (
	"time"

	"hanoikit/grader/host"
)

// Limits are what a student's code may use for one check. They are meant to
// separate exponential from polynomial, not fast from slow.
type Limits struct {
	Small  time.Duration // CPU time where search is allowed; one call may use half
	Large  time.Duration // CPU time for a /large check
	Memory int64         // bytes
}

// DefaultLimits are the limits that the handouts state.
var DefaultLimits = Limits{Small: 8 * time.Second, Large: 1500 * time.Millisecond, Memory: 256 << 20}

const (
	// shortShare is the part of a limit allowed where running out decides nothing.
	shortShare = 20
	// maxAsleep is how long a method may sleep or wait during one check.
	maxAsleep = 3 * time.Second
)

func (s *Session) limits(check Check) host.Limits {
	limits := s.startLimits()
	limits.Clock = s.clock
	limits.CPU, limits.Call = s.grader.limits.Small, s.grader.limits.Small/2
	if check.Large() {
		limits.CPU, limits.Call = s.grader.limits.Large, s.grader.limits.Large
	}
	if s.stalled[check.Method()] {
		// One endless method costs one time-out: from now on it must keep answering.
		limits.Call = min(limits.Call, s.grader.limits.Small/shortShare)
	}
	return limits
}

func (s *Session) startLimits() host.Limits {
	return host.Limits{CPU: s.grader.limits.Small / 2, Asleep: maxAsleep, Memory: s.grader.limits.Memory}
}

func (s *Session) shortLimits() host.Limits {
	short := min(s.grader.limits.Small/shortShare, s.grader.limits.Large/2)
	return host.Limits{CPU: short, Asleep: short, Memory: s.grader.limits.Memory}
}

// share returns a check's part of the time left. Most checks take next to none, so
// one where search is allowed may have several even shares.
func share(check Check, left time.Duration, checks int) time.Duration {
	const least, searchShares = 2 * time.Second, 4
	even := left / time.Duration(checks)
	if check.Large() {
		return max(even, least)
	}
	return max(min(searchShares*even, left), least)
}
