package build

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"hanoikit/grader"
	"hanoikit/grader/host"
	"hanoikit/grader/internal/explain"
	"hanoikit/grader/internal/salvage"
	"hanoikit/grader/source"
)

// A crash is start-up code to cut out, and what to say of it.
type crash struct {
	salvage.Suspect
	detail, hint string
}

// A failedStart is an exercise that does not start, with the code that may be to blame.
type failedStart struct {
	unit     *unit
	fault    grader.Fault
	suspects []crash
}

// launch links the units, and sees that they start. One guest serves them all if its
// start-up is quick and clean, and keeps to itself; otherwise none may pay for another's.
func (d *draft) launch(ctx context.Context, units []*unit, b *Build) (failed []failedStart, err error) {
	if err := d.compileMain(ctx, units); err != nil || len(units) == 0 {
		return nil, err
	}
	together, _, err := d.link(ctx, "together")
	if err != nil {
		return nil, err
	}
	if together != nil && d.startsCleanly(ctx, together) {
		b.Program.Together = together
		return nil, nil
	}
	for _, u := range units {
		launcher, failure, err := d.launchAlone(ctx, u)
		if err != nil {
			return nil, err
		}
		if b.launchers[u.Dir] = launcher; failure != nil {
			failed = append(failed, *failure)
		}
	}
	return failed, nil
}

func (d *draft) startsCleanly(ctx context.Context, launcher *host.Launcher) bool {
	hasStartUp := false
	for _, u := range d.units {
		if len(u.imports) > 0 && source.Parse(filesOf(u.withImports())).StartUpCrosses() {
			return false
		}
		hasStartUp = hasStartUp || u.HasStartUp()
	}
	if !hasStartUp {
		return true
	}
	guest, err := launcher.Start(ctx, host.Quick, d.limits.Short())
	if err != nil {
		return false
	}
	defer guest.Stop()
	return !guest.Untidy
}

func (d *draft) launchAlone(ctx context.Context, u *unit) (*host.Launcher, *failedStart, error) {
	if err := d.compileMain(ctx, []*unit{u}); err != nil {
		return nil, nil, err
	}
	outline := source.Parse(filesOf(u.withImports()))
	launcher, problems, err := d.link(ctx, u.Dir)
	if len(problems) > 0 {
		account := explain.Account{Message: "it cannot be linked: " + salvage.Quote(problems), Hint: "Look for a very large global variable."}
		return nil, blame(u, outline, nil, account), nil
	} else if err != nil {
		return nil, nil, err
	}
	guest, err := launcher.Start(ctx, host.Careful, d.limits.StartUp())
	var failure *host.Failure
	if !errors.As(err, &failure) {
		if err == nil {
			guest.Stop()
		}
		return launcher, nil, err
	}
	if explain.WasKilled(failure, outline.Exits(outline.StartUp)) {
		return nil, nil, errors.New(explain.Killed)
	}
	if failure.Cause == host.Exited {
		failure.Frames = explain.Frames(outline.Exits(outline.StartUp))
	}
	account := explain.Failure(failure, d.limits.StartUp())
	account.Hint = explain.StartUp
	if key, marked := strings.CutPrefix(failure.Reason, grader.UnbuiltMark); marked && d.unbuilt[key].Message != "" {
		cause := d.unbuilt[key]
		account.Message, account.Hint = "it calls something that cannot run. "+cause.Message, cause.Hint
	}
	if failure.Cause == host.Exited && len(failure.Frames) > 1 {
		failure.Frames = nil // they are alternatives, and no stack
	}
	return nil, blame(u, outline, failure.Frames, account), nil
}

func blame(u *unit, outline *source.Outline, frames []host.Frame, account explain.Account) *failedStart {
	failed := &failedStart{unit: u,
		fault: grader.Fault{Kind: grader.StartUp, Message: explain.NoStart(u.Dir, account.Message), Hint: account.Hint, File: account.File, Line: account.Line}}
	for _, suspect := range salvage.Suspects(outline, frames) {
		failed.suspects = append(failed.suspects, crash{suspect, fmt.Sprintf("%s:%d: %s", suspect.File, suspect.Line, account.Message), account.Hint})
	}
	return failed
}

// maxDrafts bounds the builds of one submission. Past it, an exercise that does not start is lost.
const maxDrafts = 16

// buildPastCrashes builds a submission again and again, until what is left of it starts.
func (b *Builder) buildPastCrashes(ctx context.Context, files source.Files) (*Build, error) {
	var crashes []crash
	var uncompiled []string
	for drafts := 1; ; drafts++ {
		built, failed, err := b.buildDraft(ctx, files, crashes)
		if err != nil {
			return nil, err
		}
		if drafts == 1 { // in later ones, what has been cut out is missed
			uncompiled = built.uncompiled
		}
		built.uncompiled = uncompiled
		at := slices.IndexFunc(failed, func(f failedStart) bool { return len(f.suspects) > 0 })
		if at < 0 || !b.options.Salvage || drafts >= maxDrafts {
			return built, nil
		}
		built.remove()
		guilty := failed[at].suspects
		for _, suspect := range failed[at].suspects {
			if len(guilty) == 1 || drafts >= maxDrafts-1 {
				break
			}
			drafts++
			trial, still, err := b.buildDraft(ctx, files, append(slices.Clip(crashes), suspect))
			if err != nil {
				return nil, err
			}
			trial.remove()
			if !slices.ContainsFunc(still, func(f failedStart) bool { return f.unit.Dir == failed[at].unit.Dir }) {
				guilty = []crash{suspect}
			}
		}
		crashes = append(crashes, guilty...)
	}
}
