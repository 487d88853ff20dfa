// Package gotest runs an exercise's checks under go test, one subtest each.
//
// The student's methods run in a second copy of the test binary, so that a loop
// or a stack overflow fails one method and no more. To step through them in a
// debugger, or to measure coverage, run them in the test itself:
//
//	go test ./exercises/hanoi -cover -inprocess
package gotest

import (
	"flag"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hanoikit/grader"
	"hanoikit/grader/catalog"
	"hanoikit/grader/course"
	"hanoikit/grader/guest"
	"hanoikit/grader/host"
	"hanoikit/grader/report"
	"hanoikit/grader/result"
	"hanoikit/grader/source"
)

var inProcess = flag.Bool("inprocess", false, "run the methods in the test itself, with no limits: for debuggers and -cover")

// root is the top of the checkout, seen from the exercise's folder.
const root = "../.."

// What the race detector adds to the limits.
const (
	raceSlowdown = 20
	raceOverhead = 2 << 30
)

// Run checks Solution against the named exercise.
func Run[Solution any](t *testing.T, name string) {
	exercises := catalog.Exercises()
	isNamed := func(e grader.Exercise) bool { return e.Name == name }
	at := slices.IndexFunc(exercises, isNamed)
	if at < 0 {
		t.Fatalf("there is no exercise %q; the catalog has %v", name, catalog.Names())
	}
	methods, unbuilt := grader.Bind(exercises[at], reflect.TypeFor[*Solution]())
	if guest.Wanted() {
		guest.Main(methods)
	}
	set, err := course.LoadFrom(root)
	if err != nil {
		t.Fatal(err)
	}
	if at = slices.IndexFunc(set.Exercises, isNamed); at < 0 {
		t.Skipf("%s switches this exercise off", course.FileName)
	}
	exercise := set.Exercises[at]

	program := grader.Linked(launcher(t, methods), unbuilt)
	program.Sources, _ = source.Read(os.DirFS(root), source.Folders(catalog.Names())...) // without them, feedback has no lines
	refuseImports(t, program.Sources.Of(name))
	session := grader.New([]grader.Exercise{exercise}, grader.Options{Limits: set.Limits}).Begin(program)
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

// refuseImports fails on an import that go test can build and grading cannot.
func refuseImports(t *testing.T, files source.Files) {
	outline := source.Parse(files)
	for _, file := range files.Paths() {
		for _, spec := range outline.Files[file].Imports {
			path, _ := strconv.Unquote(spec.Path.Value) // it has been compiled
			first, _, _ := strings.Cut(path, "/")
			if (first == "hanoikit" || strings.Contains(first, ".")) && source.Imported(path, catalog.Names()) == "" {
				_, _ = fmt.Fprintf(t.Output(), "%s: the import of %q is not allowed, and would cost the whole exercise.\nhint: %s\n", file, path, grader.HintImports)
				t.FailNow()
			}
		}
	}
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
