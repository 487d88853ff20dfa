// Package gotest runs an exercise's checks under go test, one subtest each.
//
// The student's methods run in a second copy of the test binary, so that a loop
// or a stack overflow fails one method and no more. Under a debugger they run in
// the test itself. To measure coverage, ask for that:
//
//	go test ./exercises/NAME -cover -inprocess
package gotest

import (
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"hanoikit/grader"
	"hanoikit/grader/course"
	"hanoikit/grader/guest"
	"hanoikit/grader/internal/choose"
	"hanoikit/grader/internal/code"
	"hanoikit/grader/report"
	"hanoikit/grader/result"
	"hanoikit/grader/source"
)

// root is the top of the checkout, seen from the exercise's folder.
const root = "../.."

const gradingDiffers = "go test can build this code, but grading cannot as it stands: it takes only the Go files under exercises, " +
	"less the tests. The results below are what grading would give."

// RunCourse checks Solution against the named exercise of a course, or against one
// method, if the name is like "stack.Pop".
func RunCourse[Solution any](t *testing.T, whole grader.Course, chosen string) {
	set := course.New(whole)
	exercises := set.Exercises
	name, _, isMethod := strings.Cut(chosen, ".")
	isNamed := func(e grader.Exercise) bool { return e.Name == name }
	at := slices.IndexFunc(exercises, isNamed)
	if at < 0 {
		t.Fatalf("there is no exercise %q; the catalog has %v", name, whole.Names())
	}
	methods, unbuilt := grader.Bind(exercises[at], reflect.TypeFor[*Solution]())
	if guest.Wanted() {
		guest.Main(methods)
	}
	set, err := set.ReadFrom(root)
	if err != nil {
		t.Fatal(err)
	}
	checks, err := choose.Checks(set.Exercises, chosen)
	if err != nil {
		t.Skipf("%s switches this off", course.FileName)
	}
	if earlier, ran := reported.Load(name); ran && isMethod {
		repeat(t, checks, earlier.([]result.Check))
		return
	}

	files, _ := source.ReadWork(os.DirFS(root), whole.Names()) // without them, feedback has no lines
	program, built := grader.Linked(launcher(t, methods), unbuilt), asGraded(t, set, files)
	program.Sources = files
	withOthers(program, name, built)
	if !isInProcess() && mayDiffer(name, files, whole.Interfaces()) {
		program = built().Program
		if slices.Contains(built().Flawed, name) {
			t.Fail()
			_, _ = fmt.Fprintf(t.Output(), "%s\n%s\n", gradingDiffers, strings.Join(built().Notes[1:], "\n"))
		}
	}
	for _, warning := range code.Warnings(files.Of(name)) {
		t.Fail()
		_, _ = fmt.Fprintln(t.Output(), warning, "Take it out before you hand in.")
	}
	session := grader.New(set.Exercises, grader.Options{Limits: set.Limits}).Begin(program)
	defer session.Close()

	var (
		results []result.Check
		teller  report.Teller
		told    string
	)
	ctx := t.Context()
	for _, check := range exactly(t, checks) {
		subtest := check.ID
		if isMethod {
			subtest = check.Name()
		}
		t.Run(subtest, func(t *testing.T) {
			outcome := session.Run(ctx, check)
			results = append(results, outcome)
			if outcome.Status == result.Todo {
				t.Skip("to do. " + outcome.Message)
			}
			if outcome.Status == result.Pass {
				return
			}
			t.Fail()
			if outcome.Input != "" || outcome.Message != told {
				_, _ = fmt.Fprint(t.Output(), teller.Tell(outcome))
			}
			told = outcome.Message
		})
	}
	if !isMethod {
		reported.Store(name, results)
	}
	summarize(t, results, !isMethod && len(results) == len(checks))
}

// reported holds the results of each exercise's whole test, so that the tests of its methods need not run them again.
var reported sync.Map

// repeat gives a method's test the verdict that has been reported already.
func repeat(t *testing.T, checks []grader.Check, results []result.Check) {
	passed := 0
	for _, outcome := range results {
		switch {
		case !slices.ContainsFunc(checks, func(check grader.Check) bool { return check.ID == outcome.ID }):
		case outcome.Status == result.Pass:
			passed++
		case outcome.Status != result.Todo:
			t.Fail()
		}
	}
	if passed < len(checks) && !t.Failed() {
		t.SkipNow()
	}
}

// exactly returns the one check whose whole name -run gives, or else all. As a pattern, that name may match others too.
func exactly(t *testing.T, checks []grader.Check) []grader.Check {
	if at := slices.IndexFunc(checks, func(check grader.Check) bool { return flag.Lookup("test.run").Value.String() == t.Name()+"/"+check.ID }); at >= 0 {
		return checks[at : at+1]
	}
	return checks
}

func summarize(t *testing.T, results []result.Check, complete bool) {
	next := report.Next(results)
	if next != "" {
		t.Fail()
	}
	if len(results) == 0 || !complete && next == "" {
		return
	}
	summary := report.Checklist(results)
	if next != "" {
		summary += "  next:  " + next + "\n"
	}
	if score, _ := result.Tally(results); score > 0 {
		summary += report.ProvisionalNote + "\n"
	}
	_, _ = fmt.Fprint(t.Output(), summary)
}
