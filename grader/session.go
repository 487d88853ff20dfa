package grader

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"hanoikit/grader/host"
	"hanoikit/grader/internal/code"
	"hanoikit/grader/internal/policy"
	"hanoikit/grader/result"
	"hanoikit/grader/source"
)

// A Session runs checks on one program, one at a time. A check's result does not
// depend on which others were run before it.
type Session struct {
	grader  *Grader
	program *Program
	outline func() *source.Outline // of all the student's code
	index   func() *code.Index

	clock    time.Duration // the current check's share of a budget, or 0
	shared   *host.Guest   // serves one quick try after another
	sharedBy *host.Launcher
	slow     map[string]bool         // methods that were too slow for a quick try
	outcomes map[string]result.Check // by check, before any blame
}

// Begin opens a session, which must be closed.
func (g *Grader) Begin(program *Program) *Session {
	s := &Session{grader: g, program: program, slow: map[string]bool{}, outcomes: map[string]result.Check{}}
	s.outline = sync.OnceValue(func() *source.Outline { return source.Parse(program.Sources) })
	s.index = sync.OnceValue(func() *code.Index { return code.Read(s.outline()) })
	return s
}

// Close ends the session's guest.
func (s *Session) Close() {
	if s.shared != nil {
		s.shared.Stop()
		s.shared = nil
	}
}

// Run runs one check. If it fails, the checks of the methods that it calls are run
// too, to see whether they are to blame.
func (s *Session) Run(ctx context.Context, check Check) (outcome result.Check) {
	defer func() {
		if reason := recover(); reason != nil {
			s.Close()
			outcome = Unrun(check, result.Error, fmt.Sprint("the check itself failed: ", reason))
		}
	}()
	if outcome = s.outcome(ctx, check); outcome.Status == result.Fail {
		return s.blame(ctx, check, outcome)
	}
	return outcome
}

// outcome runs a check, unless it has been run.
func (s *Session) outcome(ctx context.Context, check Check) result.Check {
	outcome, known := s.outcomes[check.ID]
	if !known || outcome.Status == result.Error {
		tried := s.decide(ctx, check)
		tried.prints = s.investigate(ctx, check, tried)
		outcome = s.report(check, tried)
		s.outcomes[check.ID] = outcome
	}
	return outcome
}

// decide makes the tries that the policy asks for, and returns the one that counts.
func (s *Session) decide(ctx context.Context, check Check) (deciding attempt) {
	launcher, fault := s.program.Alone(ctx, check.Exercise())
	if unbuilt, ok := s.program.Unbuilt[check.Method()]; ok {
		fault = &unbuilt
	}
	if fault != nil {
		return attempt{fault: fault}
	}
	exam, err := s.grader.prepared[check.ID].exam()
	if err != nil {
		return attempt{fault: Ours.Faultf("the check could not be prepared: %v", err)}
	}
	// Where one method is slow, others are, and a quick try at their large inputs would be wasted.
	plan := policy.Plan{Limits: s.grader.limits, Large: check.Large(), Clock: s.clock, Slow: s.slow[check.Method()] || check.Large() && len(s.slow) > 0}
	for try, more := plan.First(), true; more; {
		var tried attempt
		if try.Mode == host.Quick {
			tried = s.tryShared(ctx, launcher, check, exam, try)
		} else {
			tried = s.tryAfresh(ctx, check, exam, try)
		}
		if try.Counts(tried.outcome()) {
			deciding = tried
		}
		try, more = plan.Next(try, tried.outcome())
	}
	return deciding
}

// tryShared runs the exam in the shared guest, which a failure ends.
func (s *Session) tryShared(ctx context.Context, launcher *host.Launcher, check Check, exam Exam, try policy.Try) attempt {
	// A pass must not rest on what another check left in a global variable.
	if s.shared == nil || s.sharedBy != launcher || s.remembers(check) {
		s.Close()
		var err error
		if s.shared, err = launcher.Start(ctx, try.Mode, try.Limits); err != nil {
			s.slow[check.Method()] = true
			return attempt{fault: Ours.Faultf("%v", err)}
		}
		s.sharedBy = launcher
	}
	tried := s.examine(s.shared, check, exam, try.Limits)
	if outcome := tried.outcome(); !outcome.Passed && outcome.Cause != host.Todo {
		s.Close()
		if outcome.Stalled() {
			s.slow[check.Method()] = true
		}
	}
	return tried
}

// remembers reports whether any method that a check calls may use a global variable.
func (s *Session) remembers(check Check) bool {
	p := s.grader.prepared[check.ID]
	for i := 0; p.inSteps && i < p.Interface.NumMethod(); i++ {
		if s.outline().Remembers(p.Interface.Method(i).Name) {
			return true
		}
	}
	return s.outline().Remembers(check.Task())
}

// tryAfresh runs the exam in a guest of its own.
func (s *Session) tryAfresh(ctx context.Context, check Check, exam Exam, try policy.Try) attempt {
	launcher, fault := s.program.Alone(ctx, check.Exercise())
	if fault != nil {
		return attempt{fault: fault}
	}
	guest, err := launcher.Start(ctx, try.Mode, s.grader.limits.StartUp())
	var failure *host.Failure
	switch {
	case errors.As(err, &failure):
		return attempt{fault: s.explainStartUp(check, failure)}
	case err != nil:
		return attempt{fault: Ours.Faultf("%v", err)}
	}
	defer guest.Stop()
	tried := s.examine(guest, check, exam, try.Limits)
	output := guest.Stop()
	tried.printed, tried.prints = output.Size, output.Prints()
	return tried
}
