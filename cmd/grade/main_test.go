package main

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/stretchr/testify/require"

	"hanoikit/grader/course"
	"hanoikit/grader/source"
	"hanoikit/internal/testkit"
	"hanoikit/reference/planted"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"grade": main}) }

// The scripts start with a folder "class": right, stubs, and wrong by one mistake.
func TestScripts(t *testing.T) {
	t.Parallel()
	cache := output(t, command(".", "go", "env", "GOCACHE"))
	testscript.Run(t, testscript.Params{Dir: "testdata", Setup: func(env *testscript.Env) error {
		env.Setenv("GOCACHE", cache[:len(cache)-1])
		courses := source.Files{}
		if len(testkit.Added()) > 0 {
			own, _ := filepath.Glob(filepath.Join(env.WorkDir, "*.toml"))
			courses[course.FileName] = testkit.Course("")
			for _, file := range own {
				courses[filepath.Base(file)] = testkit.Course(read(t, file))
			}
		}
		return testkit.With(courses, testkit.Under("class/right", testkit.Reference(t)), testkit.Under("class/stubs", testkit.Stubs(t)),
			testkit.Under("class/wrong", mistaken(t, "hanoi/Solve/right-count-illegal"))).Write(env.WorkDir)
	}})
}

func mistaken(t *testing.T, names ...string) source.Files {
	return planted.Plant(testkit.Reference(t), planted.Named(names...)...)
}

func command(dir, name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	// With -trimpath, the build cache serves a starter wherever it is.
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "GOFLAGS=-trimpath -buildvcs=false", "GOPROXY=off", "GOWORK=off", "GITHUB_STEP_SUMMARY=")
	return cmd
}

// output runs a command that must succeed.
func output(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	require.NoError(t, err, "%v\n%s%s", cmd.Args, stdout, &stderr)
	return string(stdout)
}

// failure runs a command that must exit 1.
func failure(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	out, _ := cmd.CombinedOutput()
	require.Equal(t, 1, cmd.ProcessState.ExitCode(), "%v\n%s", cmd.Args, out)
	return string(out)
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	require.NoError(t, err)
	return string(data)
}

// strictly decodes a document that may have no other fields.
func strictly[Document any](t *testing.T, text string) (document Document) {
	t.Helper()
	decoder := json.NewDecoder(bytes.NewReader([]byte(text)))
	decoder.DisallowUnknownFields()
	require.NoError(t, decoder.Decode(&document), text)
	return document
}
