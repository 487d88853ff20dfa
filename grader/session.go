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

// A Session runs checks on one program. A check's result does not depend on which
// others were run before it, or beside it. It is not safe for concurrent use.
type Session struct {
	grader  *Grader
	program *Program
	outline func() *source.Outline // of all the student's code
	index   func() *code.Index
	found   *findings

	clock    time.Duration // the current check's share of a budget, or 0
	shared   *host.Guest   // serves one quick try after another
	sharedBy *host.Launcher
}

// Begin opens a session, which must be closed.
func (g *Grader) Begin(program *Program) *Session {
	s := &Session{grader: g, program: program, found: &findings{slow: map[string]bool{}, outcomes: map[string]func() result.Check{}}}
	s.outline = sync.OnceValue(func() *source.Outline { return source.Parse(program.Sources) })
	s.index = sync.OnceValue(func() *code.Index { return code.Read(s.outline()) })
	return s
}

// Recall makes the session take a result for granted, where a failure is traced to that check.
func (s *Session) Recall(outcome result.Check) {
	s.found.once(outcome.ID, func() result.Check { return outcome })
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
	return s.found.once(check.ID, func() result.Check {
		tried := s.decide(ctx, check)
		tried.prints = s.investigate(ctx, check, tried)
		return s.report(check, tried)
	})
}

// launcher returns what starts a guest for a check, or why its method cannot run.
func (s *Session) launcher(ctx context.Context, check Check) (*host.Launcher, *Fault) {
	launcher, fault := s.program.Alone(ctx, check.Exercise())
	if unbuilt, ok := s.program.Unbuilt[check.Method()]; ok {
		return nil, &unbuilt
	}
	return launcher, fault
}

// decide makes the tries that the policy asks for, and returns the one that counts.
func (s *Session) decide(ctx context.Context, check Check) (deciding attempt) {
	launcher, fault := s.launcher(ctx, check)
	if fault != nil {
		return attempt{fault: fault}
	}
	exam, err := s.grader.prepared[check.ID].exam()
	if err != nil {
		return attempt{fault: Ours.Faultf("the check could not be prepared: %v", err)}
	}
	plan := policy.Plan{Limits: s.grader.limits, Large: check.Large(), Clock: s.clock, Slow: s.found.isSlow(check)}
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
			s.found.noteSlow(check)
			return attempt{fault: Ours.Faultf("%v", err)}
		}
		s.sharedBy = launcher
	}
	tried := s.examine(s.shared, check, exam, try.Limits)
	if outcome := tried.outcome(); !outcome.Passed && outcome.Cause != host.Todo {
		s.Close()
		if outcome.Stalled() {
			s.found.noteSlow(check)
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
	launcher, fault := s.launcher(ctx, check)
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
