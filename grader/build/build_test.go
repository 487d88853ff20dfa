package build_test

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hanoikit"
	"hanoikit/grader/build"
	"hanoikit/grader/catalog"
	"hanoikit/grader/report"
	"hanoikit/grader/result"
	"hanoikit/grader/source"
	"hanoikit/internal/testkit"
	"hanoikit/reference/planted"
)

type change func(source.Files)

func replace(file, old, with string) change {
	return func(files source.Files) {
		if !bytes.Contains(files["exercises/"+file], []byte(old)) {
			panic(file + " has no " + old)
		}
		files["exercises/"+file] = bytes.Replace(files["exercises/"+file], []byte(old), []byte(with), 1)
	}
}

func add(file, text string) change {
	return func(files source.Files) { files["exercises/"+file] = []byte(text) }
}

func iterative(files source.Files) {
	unlike := planted.Iterative(files)
	clear(files)
	maps.Copy(files, unlike)
}

// A flaw is some changes to the model solutions, and what they should cost.
type flaw struct {
	changes    []change
	loses      string // methods, or whole exercises
	says, note string
}

func flawed(loses, says, note string, changes ...change) flaw {
	return flaw{changes, loses, says, note}
}

func isIntact(t *testing.T, files source.Files, exercise string) bool {
	return files.Of(exercise).Hash() == testkit.Reference(t).Of(exercise).Hash()
}

func testFlaws(t *testing.T, flaws map[string]flaw) {
	t.Parallel()
	wholeBuilder, wholeGrader := testkit.Builder(t, build.Target{}), testkit.Grader(1)
	ringsBuilder, ringsGrader := testkit.Builder(t, build.Target{}, "rings"), testkit.Grader(1, "rings")
	for name, test := range flaws {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			files := testkit.Reference(t)
			for _, change := range test.changes {
				change(files)
			}
			builder, g := wholeBuilder, wholeGrader
			if isIntact(t, files, "hanoi") && isIntact(t, files, "hanoing") { // so they need not be built
				builder, g = ringsBuilder, ringsGrader
			}
			checks, notes := builder.Grade(t.Context(), g, files)
			ids, lost := testkit.Lost(t, checks)
			var want []string
			for _, check := range checks {
				if losers := strings.Fields(test.loses); slices.Contains(losers, check.Method) || slices.Contains(losers, check.Exercise()) {
					want = append(want, check.ID)
				}
			}
			told := report.Text(result.Of("", checks, notes), false)
			t.Log(told)
			require.Equal(t, want, ids)
			if len(lost) > 0 {
				assert.Regexp(t, test.says, report.Details(lost[0]))
			}
			assert.Equal(t, test.note != "", len(notes) > 0, notes)
			assert.Regexp(t, test.note, strings.Join(notes, "\n"))
		})
	}
}

func TestWithoutSalvageATypeErrorCostsTheExercise(t *testing.T) {
	t.Parallel()
	builder, err := build.New(t.Context(), build.Options{Kit: hanoikit.Source, Exercises: catalog.Exercises()})
	require.NoError(t, err)
	defer func() { require.NoError(t, builder.Close()) }()
	files := testkit.Reference(t)
	replace("rings/rings.go", "return distance", `return "far"`)(files)
	checks, _ := builder.Grade(t.Context(), testkit.Grader(1), files)
	for _, check := range checks {
		assert.Equal(t, check.Exercise() == "rings", check.Score == 0, check.ID)
	}
}

func TestTheUsersGoSettingsAreIgnored(t *testing.T) {
	for name, value := range map[string]string{"GOFLAGS": "-nonsense", "GOOS": "plan9", "GOTOOLCHAIN": "go1.99.0", "GOEXPERIMENT": "nonsense", "GOCACHE": "off"} {
		t.Setenv(name, value)
	}
	checks, _ := testkit.Builder(t, build.Target{}).Grade(t.Context(), testkit.Grader(1), testkit.Reference(t))
	ids, _ := testkit.Lost(t, checks)
	assert.Empty(t, ids)
}

func TestAnyFileNameWillDo(t *testing.T) {
	t.Parallel()
	files := planted.Plant(testkit.Reference(t), planted.Mistake{Exercise: "rings", Method: "Start", Code: "func (Solution) Start(int) puzzle.Rings { return first() + second() }"})
	files["exercises/rings/aux.go"] = []byte("package rings\nfunc first() puzzle.Rings { return \"\" }")
	files["exercises/rings/AUX.go"] = []byte("package rings\n\nfunc second() puzzle.Rings { panic(1) }")
	checks, _ := testkit.Builder(t, build.Target{}).Grade(t.Context(), testkit.Grader(1), files)
	_, lost := testkit.Lost(t, checks)
	require.Len(t, lost, 1)
	assert.Equal(t, "exercises/rings/AUX.go:3", fmt.Sprint(lost[0].File, ":", lost[0].Line))
}
