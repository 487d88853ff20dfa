package grader

import (
	"context"
	"errors"
	"fmt"
	"go/token"
	"slices"
	"sync"
	"time"

	"hanoikit/grader/host"
	"hanoikit/grader/internal/code"
	"hanoikit/grader/internal/explain"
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
	// sharedIsUsed is set once a check may have changed a global variable in it.
	sharedIsUsed bool
	answers      answerBook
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
	defer s.survive(check, &outcome)
	if outcome = s.outcome(ctx, check); outcome.Status == result.Fail {
		return s.blame(ctx, check, outcome)
	}
	return outcome
}

// survive turns a panic of ours into an error of one check. It must be deferred.
func (s *Session) survive(check Check, outcome *result.Check) {
	if reason := recover(); reason != nil {
		s.Close()
		*outcome = Unrun(check, result.Error, fmt.Sprint("the check itself failed: ", reason))
	}
}

// outcome runs a check, unless it has been run.
func (s *Session) outcome(ctx context.Context, check Check) result.Check {
	return s.found.once(check.ID, func() (outcome result.Check) {
		defer s.survive(check, &outcome)
		tried := s.decide(ctx, check)
		tried.prints = s.investigate(ctx, check, tried)
		outcome = s.report(check, tried)
		if outcome.Status == result.Todo && slices.ContainsFunc(s.outline().Within(check.Exercise()).Methods(check.Task()), source.IsStub) {
			outcome.Message, outcome.Hint = "", "" // it is no news that a sequence stops, while its own method is not written
		}
		return outcome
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
	remembers := s.remembers(check)
	if s.shared == nil || s.sharedBy != launcher || remembers && s.sharedIsUsed {
		s.Close()
		var err error
		if s.shared, err = launcher.Start(ctx, try.Mode, try.Limits); err != nil {
			s.found.noteSlow(check)
			return attempt{fault: Ours.Faultf("%v", err)}
		}
		s.sharedBy, s.sharedIsUsed = launcher, false
	}
	s.sharedIsUsed = s.sharedIsUsed || remembers
	shares := !remembers && !check.Large() && !s.grader.prepared[check.ID].inSteps && s.outline().Within(check.Exercise()).HasNoFields()
	if shares {
		exam = s.answers.sharing(check.Method(), exam)
	}
	tried := s.examine(s.shared, check, exam, try.Limits)
	if shares {
		tried.answered += s.answers.reused
	}
	if outcome := tried.outcome(); !outcome.Passed && outcome.Cause != host.Todo {
		s.Close()
		s.answers = answerBook{} // a method that is sometimes wrong must not keep its lucky answers
		if outcome.Stalled() {
			s.found.noteSlow(check)
		}
	}
	return tried
}

// remembers reports whether any method that a check calls may use a global variable.
func (s *Session) remembers(check Check) bool {
	return slices.ContainsFunc(s.grader.prepared[check.ID].tasks(), s.outline().Within(check.Exercise()).Remembers)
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
	case errors.As(err, &failure) && explain.WasKilled(failure, s.outline().Exits(s.outline().StartUp)):
		return attempt{fault: Ours.Faultf(explain.Killed)}
	case errors.As(err, &failure):
		return attempt{fault: s.explainStartUp(check, failure)}
	case err != nil:
		return attempt{fault: Ours.Faultf("%v", err)}
	}
	defer guest.Stop()
	tried := s.examine(guest, check, exam, try.Limits)
	output := guest.Stop()
	if tried.failure != nil && explain.WasKilled(tried.failure, s.exits(check)) {
		return attempt{fault: Ours.Faultf(explain.Killed)}
	}
	tried.printed, tried.prints = output.Size, output.Prints()
	return tried
}

// exits returns the calls that end the program, and that a check may reach.
func (s *Session) exits(check Check) []token.Position {
	outline := s.outline().Within(check.Exercise())
	code := slices.Clone(outline.StartUp)
	for _, task := range s.grader.prepared[check.ID].tasks() {
		code = append(code, outline.Methods(task)...)
	}
	return outline.Exits(code)
}
