package lab

import (
	"context"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"hanoikit/grader"
	"hanoikit/grader/build"
	"hanoikit/grader/internal/choose"
	"hanoikit/grader/internal/code"
	"hanoikit/grader/plain"
	"hanoikit/grader/report"
	"hanoikit/grader/result"
)

// A request says which checks to run, and how.
type request struct {
	checks []grader.Check
	// reuse takes over the results of methods that nothing has changed for.
	reuse bool
	// untilNext stops once the next task is known.
	untilNext bool
}

// A tally is the results of a request.
type tally struct {
	result.Run
	ran    []string // the methods whose results are new
	reused int
}

// Score runs every check on the public inputs.
func (l *Lab) Score(ctx context.Context) (result.Run, error) {
	t, err := l.check(ctx, request{checks: grader.Checks(l.Course.Exercises)})
	return t.Run, err
}

func (l *Lab) check(ctx context.Context, r request) (t tally, err error) {
	t.Run = result.Run{Format: result.Format, Title: l.Course.Title, Provisional: true}
	work, err := filepath.Abs(l.Work)
	if err != nil {
		return t, err
	}
	err = l.withBuild(ctx, func(built *build.Build) {
		outcomes := l.run(ctx, built.Program, r, &t)
		t.Submissions = []result.Submission{l.Course.Score(filepath.Base(work), outcomes, append(built.Notes, code.Warnings(built.Program.Sources)...), built.Repairs)}
	})
	return t, err
}

func (l *Lab) run(ctx context.Context, program *grader.Program, r request, t *tally) (outcomes []result.Check) {
	busy := make(chan struct{}, runtime.GOMAXPROCS(0))
	busy <- struct{}{}
	session := grader.New(l.Course.Exercises, grader.Options{Limits: l.Course.Limits, Busy: busy}).Begin(program)
	defer session.Close()

	memory, known := l.openMemory(program), map[string]bool{}
	for _, checks := range choose.ByMethod(grader.Checks(l.Course.Exercises)) {
		for _, outcome := range memory.recall(checks) {
			if known[outcome.ID] = r.reuse; r.reuse {
				session.Recall(outcome)
			}
		}
	}
	rounds := [][]grader.Check{r.checks}
	if r.untilNext {
		rounds = choose.ByMethod(r.checks)
	}
	for _, checks := range rounds {
		results := session.RunAll(ctx, checks)
		outcomes = append(outcomes, results...)
		if next, found := report.NextCheck(results); found && (next.Calls == "" || next.Status == result.Todo) {
			break
		}
	}
	for _, results := range report.ByMethod(outcomes) {
		if slices.ContainsFunc(results, func(outcome result.Check) bool { return !known[outcome.ID] }) {
			t.ran = append(t.ran, results[0].Method)
		} else {
			t.reused++
		}
	}
	memory.keep(outcomes)
	return outcomes
}

// account says what was not run again, if anything.
func (t tally) account() string {
	const mostNamed = 4
	ran := strings.Join(t.ran, ", ")
	if len(t.ran) == 0 || len(t.ran) > mostNamed {
		ran = plain.Count(len(t.ran), "method")
	}
	if t.reused == 0 {
		return ""
	}
	return fmt.Sprintf("Ran %s, and kept the last results of %d unchanged; --all runs everything.\n", ran, t.reused)
}

// chosen returns the checks that some names mean, or all if there are none.
func (l *Lab) chosen(names []string) ([]grader.Check, error) {
	wanted := map[string]bool{}
	for _, name := range names {
		checks, err := choose.Checks(l.Course.Exercises, name)
		if err != nil {
			return nil, err
		}
		for _, check := range checks {
			wanted[check.ID] = true
		}
	}
	return slices.DeleteFunc(grader.Checks(l.Course.Exercises), func(check grader.Check) bool { return len(names) > 0 && !wanted[check.ID] }), nil
}
