package grader

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"hanoikit/grader/internal/explain"
	"hanoikit/grader/result"
)

// blame points a failure at the one that should be mended first, if there is one.
func (s *Session) blame(ctx context.Context, check Check, outcome result.Check) result.Check {
	if outcome.Input == "" || Kind(outcome.Kind) == Unbuilt { // the cause is named already
		outcome.Hint = cmp.Or(outcome.Hint, check.Hint)
		return outcome
	}
	for _, callee := range s.index().Calls(check.Method()) {
		// Of two that call each other, neither comes first.
		if s.firstFailed(ctx, callee, check.Large()) != "" && !slices.Contains(s.index().Calls(callee), check.Method()) {
			outcome.Calls, outcome.Hint = callee, explain.Calls(check.Task(), strings.TrimPrefix(callee, check.Exercise()+"."))
			return outcome
		}
	}
	if outcome.Hint == "" && check.Large() {
		if small := s.firstFailed(ctx, check.Method(), false); small != "" {
			outcome.Hint = "Mend " + small + " first: its inputs are small enough to follow by hand."
		}
	}
	outcome.Hint = cmp.Or(outcome.Hint, check.Hint)
	return outcome
}

// firstFailed returns the id of the first check that a method fails, or "". A method
// that fails only on large inputs is no reason for a failure on small ones.
func (s *Session) firstFailed(ctx context.Context, method string, large bool) string {
	for _, check := range Checks(s.grader.Exercises) {
		if check.Method() != method || check.Hidden || check.Large() && !large {
			continue
		}
		// A method that cannot run says so itself, if the call reaches it.
		if outcome := s.outcome(ctx, check); outcome.Status == result.Fail && outcome.Input != "" {
			return check.ID
		}
	}
	return ""
}
