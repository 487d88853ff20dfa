package grader

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"time"

	"hanoikit/grader/host"
	"hanoikit/grader/result"
)

const (
	// shortShare is the part of a limit allowed where running out decides nothing.
	shortShare = 20
	// maxAsleep is how long a method may sleep or wait during one check.
	maxAsleep = 3 * time.Second
	// A method that runs out of time after printing heavyPrints bytes is tried
	// again, muted, with printAllowance times the limit for formatting them.
	heavyPrints    = 32 << 10
	printAllowance = 3
)

// A Session runs checks on one program, one at a time.
//
// Each check is first tried quickly, in a guest that serves check after check. A
// pass there stands. Anything else is decided by a new guest with the full
// limits, so that no method pays for what another left behind.
type Session struct {
	grader  *Grader
	program *Program

	clock    time.Duration // the current check's share of a budget, or 0
	together *host.Launcher
	shared   *host.Guest
	sharedBy *host.Launcher
	slow     map[string]bool   // methods that were too slow for a quick try
	failed   map[string]string // the first check that each method failed
	stalled  map[string]bool   // methods that have used up a whole time limit
	unborn   map[string]*Fault // exercises that fail at start-up
}

// Begin opens a session, which must be closed.
func (g *Grader) Begin(program *Program) *Session {
	return &Session{grader: g, program: program, together: program.Together,
		slow: map[string]bool{}, failed: map[string]string{}, stalled: map[string]bool{}, unborn: map[string]*Fault{}}
}

// Close ends the session's guest.
func (s *Session) Close() {
	if s.shared != nil {
		s.shared.Stop()
		s.shared = nil
	}
}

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

// Run runs one check.
func (s *Session) Run(ctx context.Context, check Check) (outcome result.Check) {
	defer func() {
		if reason := recover(); reason != nil {
			s.Close()
			outcome = Unrun(check, result.Error, fmt.Sprint("the check itself failed: ", reason))
		}
	}()
	if fault, unbuilt := s.program.Unbuilt[check.Method()]; unbuilt {
		return s.report(check, attempt{fault: &fault}, "")
	}
	exam, err := s.grader.prepared[check.ID].exam()
	if err != nil {
		return Unrun(check, result.Error, "the check could not be prepared: "+err.Error())
	}
	if quick, settled := s.tryQuickly(ctx, check, exam); settled {
		return s.report(check, quick, "")
	}

	limits := s.limits(check)
	tried := s.tryAfresh(ctx, check, exam, host.Careful, limits)
	if tried.stalled() && tried.printed > heavyPrints && !s.stalled[check.Method()] {
		lenient := limits
		lenient.CPU *= printAllowance
		if muted := s.tryAfresh(ctx, check, exam, host.Muted, lenient); muted.failure == nil {
			tried = muted
		}
	}
	if tried.stalled() && !check.Large() {
		s.stalled[check.Method()] = true
	}
	return s.report(check, tried, s.investigate(ctx, check, tried))
}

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

// tryQuickly runs the exam in the shared guest, and reports whether that settles it.
func (s *Session) tryQuickly(ctx context.Context, check Check, exam Exam) (attempt, bool) {
	// Where one method searches, others do, and a quick try would be wasted on them.
	if s.slow[check.Method()] || check.Large() && len(s.slow) > 0 {
		return attempt{}, false
	}
	launcher, fault := s.launcher(ctx, check)
	if fault != nil {
		return attempt{fault: fault}, true
	}
	if s.shared == nil || s.sharedBy != launcher {
		s.Close()
		s.shared, _ = launcher.Start(ctx, host.Quick, s.shortLimits())
		s.sharedBy = launcher
	}
	if s.shared == nil {
		return attempt{}, false
	}
	tried := examine(s.shared, check, exam, s.shortLimits())
	if tried.fault == nil || tried.failure != nil && tried.failure.Cause == host.Todo {
		return tried, true
	}
	s.Close()
	if tried.stalled() {
		s.slow[check.Method()] = true
	}
	return tried, false
}

func (s *Session) launcher(ctx context.Context, check Check) (*host.Launcher, *Fault) {
	if s.together != nil && s.sharedBy == nil {
		s.shared, _ = s.together.Start(ctx, host.Quick, s.shortLimits())
		s.sharedBy = s.together
		if s.shared == nil || s.shared.Untidy {
			s.Close()
			s.together = nil
		}
	}
	if s.together != nil {
		return s.together, nil
	}
	if fault := s.unborn[check.Exercise()]; fault != nil {
		return nil, fault
	}
	return s.program.Alone(ctx, check.Exercise())
}

// tryAfresh runs the exam in a guest of its own.
func (s *Session) tryAfresh(ctx context.Context, check Check, exam Exam, mode host.Mode, limits host.Limits) attempt {
	launcher, fault := s.launcher(ctx, check)
	if fault != nil {
		return attempt{fault: fault}
	}
	guest, err := launcher.Start(ctx, mode, s.startLimits())
	var failure *host.Failure
	switch {
	case errors.As(err, &failure) && s.together != nil:
		s.Close()
		s.together = nil
		return s.tryAfresh(ctx, check, exam, mode, limits)
	case failure != nil:
		s.unborn[check.Exercise()] = s.explainStartUp(check, failure)
		return attempt{fault: s.unborn[check.Exercise()]}
	case err != nil:
		return attempt{fault: Ours.Faultf("%v", err)}
	}
	defer guest.Stop()
	tried := examine(guest, check, exam, limits)
	output := guest.Stop()
	tried.printed, tried.prints = output.Size, output.Prints()
	return tried
}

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
