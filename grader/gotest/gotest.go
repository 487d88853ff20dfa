// Package gotest runs an exercise's checks under go test, one subtest each.
//
// The student's methods run in a second copy of the test binary, so that a loop
// or a stack overflow fails one method and no more. To step through them in a
// debugger, or to measure coverage, run them in the test itself:
//
//	go test ./exercises/NAME -cover -inprocess
package gotest

import (
	"flag"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"hanoikit/grader"
	"hanoikit/grader/course"
	"hanoikit/grader/guest"
	"hanoikit/grader/host"
	"hanoikit/grader/internal/code"
	"hanoikit/grader/report"
	"hanoikit/grader/result"
	"hanoikit/grader/source"
)

var inProcess = flag.Bool("inprocess", false, "run the methods in the test itself, with no limits: for debuggers and -cover")

// root is the top of the checkout, seen from the exercise's folder.
const root = "../.."

const gradingDiffers = "go test can build this code, but grading cannot as it stands: it takes only the Go files under exercises, " +
	"less the tests. The results below are what grading would give."

// What the race detector adds to the limits.
const (
	raceSlowdown = 20
	raceOverhead = 2 << 30
)

// RunCourse checks Solution against the named exercise of a course.
func RunCourse[Solution any](t *testing.T, whole grader.Course, name string) {
	set := course.New(whole)
	exercises := set.Exercises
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
	if at = slices.IndexFunc(set.Exercises, isNamed); at < 0 {
		t.Skipf("%s switches this exercise off", course.FileName)
	}
	exercise := set.Exercises[at]

	files, _ := source.ReadWork(os.DirFS(root), whole.Names()) // without them, feedback has no lines
	program, built := grader.Linked(launcher(t, methods), unbuilt), asGraded(t, set, files)
	program.Sources = files
	withOthers(program, name, built)
	if !*inProcess && mayDiffer(name, files, whole.Interfaces()) {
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
	for _, check := range exercise.Checks {
		t.Run(check.ID, func(t *testing.T) {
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
	summarize(t, results, len(results) == len(exercise.Checks))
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

func launcher(t *testing.T, methods guest.Methods) *host.Launcher {
	if *inProcess {
		return &host.Launcher{InProcess: methods}
	}
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	l := &host.Launcher{Command: []string{self, "-test.run=^" + regexp.QuoteMeta(t.Name()) + "$"}}
	if info, ok := debug.ReadBuildInfo(); ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		l.Slowdown, l.Overhead = raceSlowdown, raceOverhead
	}
	return l
}
