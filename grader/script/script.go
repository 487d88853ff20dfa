// Package script makes checks of testscript files, so that a scenario reads like
// the handout and can be written without Go. docs/authoring.md lists the commands.
package script

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"

	"hanoikit/grader"
	"hanoikit/grader/internal/scratch"
	"hanoikit/grader/plain"
)

// A Script is a trial given as the text of a testscript file.
type Script string

// InSteps reports whether the script asks for a new Solution, or calls another method than its check's.
func (s Script) InSteps(setting grader.Setting) bool {
	commands, _, _ := strings.Cut(string(s), "\n-- ")
	for line := range strings.Lines(commands) {
		word := append(strings.Fields(line), "")[0]
		if setting.Interface == nil || word == setting.Method.Name {
			continue
		}
		if _, isMethod := setting.Interface.MethodByName(word); isMethod || word == "new" {
			return true
		}
	}
	return false
}

// Prepare returns the exam. A slip in the script is our fault, never the student's.
func (s Script) Prepare(setting grader.Setting) (grader.Exam, error) {
	text := plain.Lines(string(s))
	inSteps := s.InSteps(setting)
	return func(ask grader.Ask) *grader.Fault {
		scene := &scene{method: setting.Method, inSteps: inSteps, fresh: true, ask: ask, readsStdout: strings.Contains(text, "stdout")}
		transcript, failed, err := run(text, scene.commands(setting.Interface))
		switch {
		case err != nil:
			return grader.Ours.Faultf("the script could not be run: %v", err)
		case scene.fault != nil:
			return scene.fault
		case failed:
			return scene.builtinFault(transcript)
		case scene.results == nil:
			return grader.Ours.Faultf("the script never calls %s", setting.Method.Name)
		case !scene.claimed && !scene.readsStdout:
			return grader.Ours.Faultf("the script says nothing of any answer: follow a call with a claim, such as returns")
		default:
			return nil
		}
	}, nil
}

var (
	failurePattern = regexp.MustCompile(`(?m)^FAIL: .*?:(\d+): (.*)$`)
	// mismatchPattern is how the built-in commands say that an output is wrong.
	// Any other failure of theirs is a slip in the script.
	mismatchPattern = regexp.MustCompile(`^(no match for|unexpected match for|have \d+ matches for|\S+ and \S+ (do not )?differ)`)
)

// builtinFault reports the failure of one of testscript's own commands.
func (s *scene) builtinFault(transcript string) *grader.Fault {
	failure := failurePattern.FindStringSubmatch(transcript)
	if failure == nil {
		return grader.Ours.Faultf("the script could not be run: %s", transcript)
	}
	if s.results == nil || !mismatchPattern.MatchString(failure[2]) {
		return grader.Ours.Faultf("line %s of the script: %s", failure[1], failure[2])
	}
	problem := strings.Replace(failure[2], "stdout", "the answer", 1)
	if start := strings.LastIndex(transcript, "\n@@ "); start >= 0 {
		_, diff, _ := strings.Cut(transcript[start+1:strings.LastIndex(transcript, "\nFAIL: ")], "\n")
		problem = "the answer (-) differs from what is wanted (+):\n" + strings.TrimRight(diff, "\n")
	}
	return grader.Wrong.Faultf("%s", problem).Hinting(s.hint)
}

func run(text string, commands map[string]command) (transcript string, failed bool, err error) {
	dir, err := scratch.New()
	if err != nil {
		return "", false, err
	}
	defer scratch.Remove(dir)
	file := filepath.Join(dir, "check.txtar")
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		return "", false, err
	}
	var t tester
	t.Run("", func(t testscript.T) {
		testscript.RunT(t, testscript.Params{Files: []string{file}, Cmds: commands, WorkdirRoot: dir})
	})
	return t.log.String(), t.failed, t.err
}

// A tester stands in for testing.T, outside go test as well as in it.
type tester struct {
	log    strings.Builder
	failed bool
	err    error
}

// Run gives f a goroutine to exit from, since FailNow must not return.
func (t *tester) Run(_ string, f func(testscript.T)) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		defer func() {
			if reason := recover(); reason != nil {
				t.err = fmt.Errorf("%v", reason)
			}
		}()
		f(t)
	}()
	<-done
}

func (t *tester) FailNow() {
	t.failed = true
	runtime.Goexit()
}

func (t *tester) Fatal(args ...any) {
	t.err = errors.New(fmt.Sprint(args...))
	runtime.Goexit()
}

func (t *tester) Skip(...any)     { t.Fatal("a check cannot be skipped") }
func (t *tester) Log(args ...any) { fmt.Fprint(&t.log, args...) }
func (t *tester) Parallel()       {}
func (t *tester) Verbose() bool   { return false }
