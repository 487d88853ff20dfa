package main

import (
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/stretchr/testify/require"

	"hanoikit/grader/course"
	"hanoikit/internal/author/starter"
	"hanoikit/internal/testkit"
	"hanoikit/reference"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"lab": main}) }

// The scripts start in a starter, with the model solutions in the folder "_right".
func TestScripts(t *testing.T) {
	files, err := starter.Files(reference.Kit(), course.Default())
	require.NoError(t, err)
	settings, err := exec.Command("go", "env", "GOCACHE", "GOMODCACHE").Output()
	require.NoError(t, err)
	caches := strings.Split(string(settings), "\n")
	testscript.Run(t, testscript.Params{Dir: "testdata", Cmds: map[string]func(*testscript.TestScript, bool, []string){"edit": edit, "await": await},
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, "GOCACHE="+caches[0], "GOMODCACHE="+caches[1], "GOFLAGS=-trimpath -buildvcs=false", "GOPROXY=off", "GOWORK=off")
			return testkit.With(files, testkit.Under("_right", testkit.Reference(t))).Write(env.WorkDir)
		}})
}

// edit FILE OLD NEW replaces the first OLD. In NEW, \n is a new line.
func edit(ts *testscript.TestScript, _ bool, args []string) {
	text := ts.ReadFile(args[0])
	if !strings.Contains(text, args[1]) {
		ts.Fatalf("%s lacks %q", args[0], args[1])
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(strings.Replace(text, args[1], strings.ReplaceAll(args[2], `\n`, "\n"), 1)), 0o644))
}

// await FILE TEXT waits for a command in the background to write something.
func await(ts *testscript.TestScript, _ bool, args []string) {
	for deadline := time.Now().Add(3 * time.Minute); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		if text, _ := os.ReadFile(ts.MkAbs(args[0])); strings.Contains(string(text), args[1]) {
			return
		}
	}
	ts.Fatalf("%s never got %q", args[0], args[1])
}
