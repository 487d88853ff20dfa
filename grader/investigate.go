package grader

import (
	"bytes"
	"context"
	"time"

	"hanoikit/grader/host"
	"hanoikit/grader/internal/explain"
	"hanoikit/grader/internal/policy"
)

// glimpse is how long a call that hangs is run again to see its prints.
const glimpse = 100 * time.Millisecond

// investigate improves the feedback on a failure, and never changes its mark. It
// sharpens the fault's hint, and returns the prints of the failing call alone.
func (s *Session) investigate(ctx context.Context, check Check, tried attempt) (prints string) {
	fault := tried.fault
	if fault == nil || fault.Kind == Ours || tried.outcome().Cause == host.Todo || tried.calls == nil {
		return ""
	}
	limits := s.grader.limits.Short()
	if fault.Inquire != nil {
		s.tryAfresh(ctx, check, func(ask Ask) *Fault {
			if hint := fault.Inquire(ask); hint != "" {
				fault.Hint = hint
			}
			return nil
		}, policy.Try{Mode: host.Muted, Limits: limits})
	}
	if tried.answered == 0 || tried.printed == 0 && fault.Accepts == nil {
		return tried.prints
	}

	if tried.outcome().Stalled() {
		limits.CPU, limits.Asleep = glimpse, glimpse
	}
	alone := s.tryAfresh(ctx, check, func(ask Ask) *Fault {
		return ask(tried.calls, func(int, []byte) *Fault { return nil })
	}, policy.Try{Mode: host.Careful, Limits: limits})
	if alone.fault == nil && fault.Accepts != nil && !bytes.Equal(alone.answer, tried.answer) && fault.Accepts(alone.answer) {
		if fault.Hint = explain.Remembers; s.grader.prepared[check.ID].inSteps {
			fault.Hint = explain.SharesState
		}
	}
	return alone.prints
}
