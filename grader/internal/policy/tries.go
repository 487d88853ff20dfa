package policy

import (
	"time"

	"hanoikit/grader/host"
)

const (
	// A method that stalls after printing heavyPrints bytes is tried again, muted.
	// Formatting still takes time, so each byte earns perPrintedByte, up to
	// maxLeniency times the limits in all.
	heavyPrints    = 32 << 10
	perPrintedByte = time.Microsecond
	maxLeniency    = 3
)

// A Plan is what is known of a check before it is tried.
type Plan struct {
	Limits Limits
	Large  bool
	Clock  time.Duration // the check's share of a budget, or 0
	// Slow is set if a quick try would probably be wasted. It changes no outcome.
	Slow bool
}

// A Try is one run of a check. A host.Quick try may share its guest with other
// checks; any other has a new one.
type Try struct {
	Mode   host.Mode
	Limits host.Limits
}

// An Outcome is how a try ended.
type Outcome struct {
	Passed  bool
	Cause   host.Cause // why a call gave no answer, if one did not
	Printed int        // bytes
}

// Stalled reports whether time ran out, at work or asleep.
func (o Outcome) Stalled() bool { return o.Cause == host.OutOfTime || o.Cause == host.Blocked }

// Full returns the try with the limits that the handouts state.
func (p Plan) Full() Try {
	limits := host.Limits{CPU: p.Limits.Small, Call: p.Limits.Small / 2, Asleep: maxAsleep, Memory: p.Limits.Memory, Clock: p.Clock}
	if p.Large {
		limits.CPU, limits.Call = p.Limits.Large, p.Limits.Large
	}
	return Try{host.Careful, limits}
}

// First returns the first try.
func (p Plan) First() Try {
	if p.Slow {
		return p.Full()
	}
	return Try{host.Quick, p.Limits.Short()}
}

// Next returns the try that follows one, or false if there is none.
func (p Plan) Next(last Try, outcome Outcome) (Try, bool) {
	switch {
	case outcome.Passed || outcome.Cause == host.Todo:
		return Try{}, false
	case last.Mode == host.Quick:
		return p.Full(), true
	case last.Mode == host.Careful && outcome.Stalled() && outcome.Printed > heavyPrints:
		lenient := last.Limits
		lenient.CPU = min(lenient.CPU+time.Duration(outcome.Printed)*perPrintedByte, maxLeniency*lenient.CPU)
		lenient.Clock *= maxLeniency
		return Try{host.Muted, lenient}, true
	default:
		return Try{}, false
	}
}

// Counts reports whether a try's outcome replaces that of the try before. A muted
// try that gives no answer does not, so a time-out is always under the stated limits.
func (t Try) Counts(outcome Outcome) bool { return t.Mode != host.Muted || outcome.Cause == "" }
