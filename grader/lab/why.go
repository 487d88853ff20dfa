package lab

import (
	"context"
	"errors"
	"fmt"
	"go/ast"
	"slices"
	"strings"
	"time"

	"hanoikit/grader"
	"hanoikit/grader/build"
	"hanoikit/grader/course"
	"hanoikit/grader/host"
	"hanoikit/grader/internal/choose"
	"hanoikit/grader/internal/code"
	"hanoikit/grader/internal/why"
	"hanoikit/grader/plain"
	"hanoikit/grader/result"
	"hanoikit/grader/source"
)

const (
	// whyTime is how long the search for a line may take by the clock, once the code is built.
	whyTime = 14 * time.Second
	// glimpse is the time for one call, in the trials before the search.
	glimpse = 100 * time.Millisecond
)

// Why says at which lines one small edit would make a task pass its checks, and never what the edit is.
func (l *Lab) Why(ctx context.Context, task string) (text string, err error) {
	return l.whyWithin(ctx, task, whyTime)
}

func (l *Lab) whyWithin(ctx context.Context, task string, wait time.Duration) (text string, err error) {
	if l.Course.NoWhy {
		return "", fmt.Errorf("why is switched off for this assignment, in %s: try lab hint, or lab try", course.FileName)
	}
	method, err := l.oneMethod(ctx, l.Course.Exercises, task)
	if err != nil {
		return "", err
	}
	checks, err := choose.Checks(l.Course.Exercises, method)
	if err != nil {
		return "", err
	}
	// Inlining would copy every edited body once more.
	builder, err := l.newBuilder(ctx, "-l")
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, builder.Close()) }()
	built, err := l.build(ctx, builder)
	if err != nil {
		return "", err
	}
	searching, cancel := context.WithTimeout(ctx, wait)
	defer cancel()
	g := grader.New(l.Course.Exercises, grader.Options{Limits: l.Course.Limits})
	if obstacle := obstacleTo(searching, g, built, checks[0]); obstacle != "" {
		return obstacle, nil
	}
	// Otherwise an edit to sound code could make up for the other method's mistake.
	if callee := l.failingCallee(searching, g, built.Program, method); callee != nil {
		text = fmt.Sprintf("%s calls %s, which fails too, so start there.\n", method, callee[0].Method())
		method, checks = callee[0].Method(), callee
	}
	search := why.Search{Builder: builder, Program: built.Program, Grader: g, Checks: checks,
		Needs: func(index *code.Index) []ast.Node { return l.needs(index, checks) }}
	found, fails := search.Run(searching)
	if !fails {
		return method + " passes its checks, so there is nothing to look for.\n", ctx.Err()
	}
	return text + tell(method, found, wait, built.Program.Sources), ctx.Err()
}

// failingCallee returns the checks of the furthest task that a method calls and that is plainly wrong, or nil.
func (l *Lab) failingCallee(ctx context.Context, g *grader.Grader, program *grader.Program, method string) []grader.Check {
	for _, callee := range slices.Backward(code.Read(source.Parse(program.Sources)).Calls(method)) {
		checks, _ := choose.Checks(l.Course.Exercises, callee) // one that is off has none
		if slices.ContainsFunc(checks, func(check grader.Check) bool {
			if check.Large() || check.Method() != callee {
				return false
			}
			kind, _ := g.Screen(ctx, program, check, glimpse)
			return kind != "" && !slices.Contains([]grader.Kind{grader.Ours, grader.Kind(host.OutOfTime), grader.Kind(host.Todo)}, kind)
		}) {
			return checks
		}
	}
	return nil
}

// obstacleTo says why there is no point in a search, or returns "".
func obstacleTo(ctx context.Context, g *grader.Grader, built *build.Build, check grader.Check) string {
	if fault, unbuilt := built.Program.Unbuilt[check.Method()]; unbuilt {
		return check.Method() + " cannot run yet, so mend that first. " + plain.Text(fault.Message) + "\n"
	}
	if kind, _ := g.Screen(ctx, built.Program, check, glimpse); kind == grader.Kind(result.Todo) {
		return check.Method() + " is still a stub, or calls one: write that first. For a start: go run ./cmd/lab hint " + check.Method() + "\n"
	}
	return ""
}

func tell(method string, found why.Finding, wait time.Duration, files source.Files) string {
	if len(found.Lines) == 0 && !found.Finished {
		return fmt.Sprintf("Time ran out after %d small edits, and none of those makes %s pass.\n"+
			"To look for longer: go run ./cmd/lab why %[2]s --wait %v\n", found.Tried, method, 4*max(wait, whyTime))
	}
	if len(found.Lines) == 0 {
		return fmt.Sprintf("No single small edit makes %s pass, of the %d that were tried.\n", method, found.Tried) +
			"There may be two mistakes, a missing step, or a need for another idea. Follow the failing input by hand, with lab try, or ask for lab hint.\n"
	}
	where := "this line"
	if len(found.Lines) > 1 {
		where = "any one of these lines"
	}
	text, slow := fmt.Sprintf("One small edit to %s makes %s pass its checks:\n", where, method), false
	for _, line := range found.Lines {
		written := strings.TrimSpace(strings.Split(string(files[line.File]), "\n")[line.Number-1])
		text, slow = text+fmt.Sprintf("  %s:%d  %s\n", plain.Line(line.File), line.Number, plain.Cut(plain.Line(written), 100)), slow || line.StillSlow
	}
	if slow {
		text += "It may still be too slow for the large inputs.\n"
	}
	return text + "Follow the failing input through there: is each operator, bound, constant and variable the one that you meant?\n"
}
