package grader

import (
	"context"
	"errors"
	"fmt"
	"time"

	"hanoikit/grader/host"
	"hanoikit/grader/result"
	"hanoikit/grader/source"
)

const (
	// A method that runs out of time after printing heavyPrints bytes is tried again,
	// muted. Formatting still takes time, so each byte earns perPrintedByte, up to
	// maxLeniency times the limit in all.
	heavyPrints    = 32 << 10
	perPrintedByte = time.Microsecond
	maxLeniency    = 3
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
	outlines map[string]*source.Outline
}

// Begin opens a session, which must be closed.
func (g *Grader) Begin(program *Program) *Session {
	return &Session{grader: g, program: program, together: program.Together, outlines: map[string]*source.Outline{},
		slow: map[string]bool{}, failed: map[string]string{}, stalled: map[string]bool{}, unborn: map[string]*Fault{}}
}

// Close ends the session's guest.
func (s *Session) Close() {
	if s.shared != nil {
		s.shared.Stop()
		s.shared = nil
	}
}

// outline returns the student's code for a check's exercise.
func (s *Session) outline(check Check) *source.Outline {
	exercise := check.Exercise()
	if s.outlines[exercise] == nil {
		s.outlines[exercise] = source.Parse(s.program.Sources.Of(exercise))
	}
	return s.outlines[exercise]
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
		lenient.CPU = min(limits.CPU+time.Duration(tried.printed)*perPrintedByte, maxLeniency*limits.CPU)
		lenient.Clock *= maxLeniency
		if muted := s.tryAfresh(ctx, check, exam, host.Muted, lenient); muted.failure == nil {
			tried = muted
		}
	}
	if tried.stalled() && !check.Large() {
		s.stalled[check.Method()] = true
	}
	return s.report(check, tried, s.investigate(ctx, check, tried))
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
	// A pass must not rest on what another check left in a global variable.
	if s.shared == nil || s.sharedBy != launcher || s.outline(check).Remembers(check.Task()) {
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
