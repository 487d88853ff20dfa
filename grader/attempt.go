package grader

import (
	"bytes"
	"errors"

	"hanoikit/grader/host"
	"hanoikit/grader/internal/policy"
)

// An attempt is one pass of an exam over one guest.
type attempt struct {
	fault    *Fault
	failure  *host.Failure // set if a call gave no answer
	limits   host.Limits
	args     []byte // of the last call
	answer   []byte // to the last call
	answered int    // calls before that one
	printed  int
	prints   string // the start of what was printed
}

func (a attempt) outcome() policy.Outcome {
	outcome := policy.Outcome{Passed: a.fault == nil, Printed: a.printed}
	if a.failure != nil {
		outcome.Cause = a.failure.Cause
	}
	return outcome
}

// examine puts an exam to a guest.
func examine(guest *host.Guest, check Check, exam Exam, limits host.Limits) attempt {
	guest.Begin(check.Method(), limits)
	tried := attempt{limits: limits}
	made := 0
	tried.fault = exam(func(calls [][]byte, judge func(int, []byte) *Fault) *Fault {
		var fault *Fault
		answered := 0
		err := guest.Ask(calls, func(answer []byte) bool {
			fault = judge(answered, answer)
			if fault != nil || answered == len(calls)-1 {
				tried.answer = bytes.Clone(answer)
				return false
			}
			answered++
			return true
		})
		made += answered + 1
		tried.args, tried.answered = calls[answered], made-1
		switch {
		case errors.As(err, &tried.failure):
			tried.answer = nil
			return &Fault{Kind: Kind(tried.failure.Cause)}
		case err != nil:
			return Ours.Faultf("%v", err)
		default:
			return fault
		}
	})
	return tried
}
