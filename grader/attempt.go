package grader

import (
	"bytes"
	"errors"

	"hanoikit/grader/host"
)

// An attempt is one pass of an exam over one guest.
type attempt struct {
	fault   *Fault
	failure *host.Failure // set if a call gave no answer
	args    []byte        // of the last call
	answer  []byte        // to the last call
	first   bool          // whether that call was the guest's first
	printed int
	prints  string // the start of what was printed
}

func (a attempt) stalled() bool {
	return a.failure != nil && (a.failure.Cause == host.OutOfTime || a.failure.Cause == host.Blocked)
}

// examine puts an exam to a guest.
func examine(guest *host.Guest, check Check, exam Exam, limits host.Limits) attempt {
	guest.Begin(check.Method(), limits)
	var tried attempt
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
		tried.args, tried.first = calls[answered], made == 1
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
