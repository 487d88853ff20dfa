package main

import (
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"hanoikit/grader/course"
	"hanoikit/grader/source"
	"hanoikit/internal/testkit"
	"hanoikit/internal/testkit/cli"
	"hanoikit/reference/planted"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"grade": main}) }

// The scripts start with a folder "class": right, stubs, and wrong by one mistake.
func TestScripts(t *testing.T) {
	t.Parallel()
	cache := cli.Output(t, cli.Command(".", "go", "env", "GOCACHE"))
	testscript.Run(t, testscript.Params{Dir: "testdata", Setup: func(env *testscript.Env) error {
		env.Setenv("GOCACHE", cache[:len(cache)-1])
		courses := source.Files{}
		if len(testkit.Added()) > 0 {
			own, _ := filepath.Glob(filepath.Join(env.WorkDir, "*.toml"))
			courses[course.FileName] = testkit.Course("")
			for _, file := range own {
				courses[filepath.Base(file)] = testkit.Course(testkit.Read(t, file))
			}
		}
		return testkit.With(courses, testkit.Under("class/right", testkit.Reference(t)), testkit.Under("class/stubs", testkit.Stubs(t)),
			testkit.Under("class/wrong", mistaken(t, "hanoi/Solve/right-count-illegal"))).Write(env.WorkDir)
	}})
}

func mistaken(t *testing.T, names ...string) source.Files {
	return planted.Plant(testkit.Reference(t), planted.Named(names...)...)
}
