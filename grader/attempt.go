package grader

import (
	"bytes"
	"errors"
	"reflect"
	"slices"

	"hanoikit/grader/guest"
	"hanoikit/grader/host"
	"hanoikit/grader/internal/policy"
)

// An attempt is one pass of an exam over one guest.
type attempt struct {
	fault    *Fault
	failure  *host.Failure // set if a call gave no answer
	limits   host.Limits
	calls    [][]byte // the last call, after any steps that led to it
	answer   []byte   // to the last call
	answered int      // calls before that one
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
func (s *Session) examine(running *host.Guest, check Check, exam Exam, limits host.Limits) attempt {
	method, inSteps := check.Method(), s.grader.prepared[check.ID].inSteps
	if inSteps {
		method = check.Exercise() + guest.Steps
	}
	running.Begin(method, limits)
	tried := attempt{limits: limits}
	made := 0
	tried.fault = exam(func(calls [][]byte, judge func(int, []byte) *Fault) *Fault {
		var fault *Fault
		answered := 0
		tried.failure = nil
		err := running.Ask(calls, func(answer []byte) bool {
			fault = judge(answered, answer)
			if fault != nil || answered == len(calls)-1 {
				tried.answer = bytes.Clone(answer)
				return false
			}
			answered++
			return true
		})
		made += answered + 1
		tried.answered = made - 1
		tried.remember(calls[:answered+1], inSteps)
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

// remember keeps the last of some calls, or all the steps since the last new Solution.
func (a *attempt) remember(calls [][]byte, inSteps bool) {
	start := len(calls) - 1
	for inSteps && start > 0 && !guest.DecodeStep(calls[start]).Fresh {
		start--
	}
	if !inSteps || guest.DecodeStep(calls[start]).Fresh {
		a.calls = nil
	}
	a.calls = append(a.calls, calls[start:]...)
}

// lastCall returns the method and the arguments of an attempt's last call.
func (p prepared) lastCall(calls [][]byte) (reflect.Method, []byte) {
	args := calls[len(calls)-1]
	if !p.inSteps {
		return p.Method, args
	}
	step := guest.DecodeStep(args)
	method, _ := p.Interface.MethodByName(step.Task)
	return method, step.Args
}

// earlierTasks returns the methods that some steps called, apart from that of the last.
func (p prepared) earlierTasks(calls [][]byte) (tasks []string) {
	last, _ := p.lastCall(calls)
	for i := range calls {
		if method, _ := p.lastCall(calls[:i+1]); method.Name != last.Name && !slices.Contains(tasks, method.Name) {
			tasks = append(tasks, method.Name)
		}
	}
	return tasks
}
