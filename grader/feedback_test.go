package grader_test

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hanoikit/grader"
	"hanoikit/grader/build"
	"hanoikit/grader/catalog"
	"hanoikit/grader/report"
	"hanoikit/grader/result"
	"hanoikit/grader/source"
	"hanoikit/internal/testkit"
	"hanoikit/puzzle"
	"hanoikit/reference/planted"
)

func written(method, code string) planted.Mistake {
	exercise, task, _ := strings.Cut(method, ".")
	return planted.Mistake{Exercise: exercise, Method: task, Code: code}
}

func edited(files source.Files, file, old, with string) source.Files {
	return testkit.With(files, source.Files{file: bytes.Replace(files[file], []byte(old), []byte(with), 1)})
}

// alone runs some checks in a session of their own, and returns the last one's result.
func alone(t *testing.T, g *grader.Grader, program *grader.Program, ids ...string) (outcome result.Check) {
	session := g.Begin(program)
	defer session.Close()
	checks := grader.Checks(g.Exercises)
	for _, id := range ids {
		outcome = session.Run(t.Context(), checks[slices.IndexFunc(checks, func(check grader.Check) bool { return check.ID == id })])
	}
	return outcome
}

func TestFeedbackIsTrue(t *testing.T) {
	t.Parallel()
	builder, g, model := testkit.Builder(t, build.Target{}), testkit.Grader(1), testkit.Reference(t)
	plant := func(mistakes ...planted.Mistake) source.Files { return planted.Plant(model, mistakes...) }
	wrongCount := written("rings.MoveCount", `func (Solution) MoveCount(n int) uint64 { return 0 }`)
	for name, test := range map[string]struct {
		files            source.Files
		check            string
		says, saysNo, by string
	}{
		"a caller of a wrong method": {plant(wrongCount, written("rings.Start",
			`func (s Solution) Start(n int) puzzle.Rings { if s.MoveCount(n) == 0 { return "" }; return s.rightStart(n) }`)),
			"rings/Start/all-on", `hint: +Start may be right, but it calls MoveCount, which fails: mend that first.\n`, `'1'`, "rings.MoveCount"},
		"a caller in another exercise": {edited(planted.Iterative(model), "exercises/hanoi/hanoi.go", "s.calls++", "n++"),
			"hanoing/WorstCase/homework-5", `it calls hanoi.MoveCount, which fails`, `abulate`, "hanoi.MoveCount"},
		"a callee that fails on large inputs only": {plant(written("hanoi.Solve", `func (s Solution) Solve(n int, from, to puzzle.Peg) []puzzle.Move { s.MoveCount(n); return nil }`),
			planted.Named("hanoi/MoveCount/math-pow")[0]), "hanoi/Solve/legal", `Solve\(1`, `it calls`, ""},
		"a loop at one size": {plant(written("rings.Distance",
			`func (s Solution) Distance(r puzzle.Rings) uint64 { for rest := int64(s.rightDistance(r)); rest != 0; rest >>= 1 {}; return s.rightDistance(r) }`)),
			"rings/Distance/large", `(?s)The limit is 1.5s of CPU.*every earlier input at once, and stopped at this one`, `search`, ""},
		"work that grows": {plant(written("hanoi.Solve", `func (s Solution) Solve(n int, from, to puzzle.Peg) (moves []puzzle.Move) {
			for _, m := range slices.Backward(s.rightSolve(n, from, to)) { for range 30 { _ = slices.Clone(moves) }; moves = append([]puzzle.Move{m}, moves...) }; return moves }`)),
			"hanoi/Solve/large", `its time grew with the inputs.*copying a whole list`, `search`, ""},
		"a search of its own": {plant(written("hanoi.Gather", search("append(slices.Clone(at.path), m)"))), "hanoi/Gather/large", `beyond any search`, `Copy first`, ""},
		"a queue of shared paths": {plant(written("hanoi.Gather", search("append(at.path, m)"))),
			"hanoi/Gather/legal", `At path.go:\d+, each turn of the loop appends to the same at.path`, `search`, ""},
		"a byte in the answer": {plant(written("rings.Start", `func (Solution) Start(n int) puzzle.Rings { return puzzle.Rings(slices.Repeat([]byte{1}, n)) }`)),
			"rings/Start/all-on", `'1' is the byte 49`, `it calls`, ""},
		"a byte in a test": {edited(model, "exercises/rings/rings.go", "r[ring-1] == on {\n\t\t\tdigit", "r[ring-1] == 1 {\n\t\t\tdigit"),
			"rings/Distance/shortest", `At rings.go:\d+, a character is compared with a bare number`, `it calls`, ""},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			built, err := builder.Build(t.Context(), test.files)
			require.NoError(t, err)
			require.Empty(t, built.Notes)
			outcome := alone(t, g, built.Program, test.check)
			assert.Regexp(t, test.says, report.Details(outcome))
			assert.NotRegexp(t, test.saysNo, outcome.Hint)
			assert.Equal(t, test.by, outcome.Calls)
		})
	}
}

// search returns a Gather by breadth-first search, which extends each path as told.
func search(extended string) string {
	return `func (s Solution) Gather(t puzzle.Towers, to puzzle.Peg) []puzzle.Move {
		type step struct { t puzzle.Towers; path []puzzle.Move }
		seen := map[string]bool{}
		for queue := []step{{t, nil}}; len(queue) > 0; queue = queue[1:] {
			at := queue[0]
			if len(at.t[(to+1)%3])+len(at.t[(to+2)%3]) == 0 { return at.path }
			for i := range puzzle.Peg(9) {
				if len(at.t[i/3]) == 0 { continue }
				m, next := puzzle.Move{Disk: top(at.t[i/3]), From: i / 3, To: i % 3}, clone(at.t)
				if !s.Legal(at.t, m) { continue }
				if play(&next, m); !seen[fmt.Sprint(next)] { seen[fmt.Sprint(next)] = true; queue = append(queue, step{next, ` + extended + `}) }
			}
		}
		return nil
	}`
}

func TestAStalledCheckShortensNoOthersLimit(t *testing.T) {
	t.Parallel()
	files := planted.Plant(testkit.Reference(t), written("hanoi.Solve", `func (s Solution) Solve(n int, from, to puzzle.Peg) []puzzle.Move {
		if n == 0 { time.Sleep(time.Hour) }
		if n == 6 && from == 0 && to == 2 { time.Sleep(300 * time.Millisecond) }
		return s.rightSolve(n, from, to) }`))
	built, err := testkit.Builder(t, build.Target{}).Build(t.Context(), files)
	require.NoError(t, err)
	g := grader.New(catalog.Exercises(), grader.Options{Limits: grader.Limits{Small: 4 * time.Second, Large: time.Second, Memory: 256 << 20}})
	assert.Contains(t, alone(t, g, built.Program, "hanoi/Solve/handout").Message, "The limit is 2s for one call.")
	assert.Equal(t, result.Pass, alone(t, g, built.Program, "hanoi/Solve/handout", "hanoi/Solve/legal").Status)
}

func TestAnInputPastTheLimitIsRefusedWhenPrepared(t *testing.T) {
	for size, want := range map[int]result.Status{900 << 10: result.Pass, 1 << 20: result.Error} {
		exercises := slices.DeleteFunc(catalog.Exercises(), func(e grader.Exercise) bool { return e.Name != "rings" })
		exercises[0].Checks = []grader.Check{{ID: "rings/Distance/huge", Trial: grader.Property[puzzle.Rings, uint64]{
			Inputs: func(*rand.Rand) []puzzle.Rings {
				return []puzzle.Rings{puzzle.Rings(strings.Repeat("0", 400<<10)), puzzle.Rings(strings.Repeat("0", size))}
			},
			Judge: func(puzzle.Rings, uint64, grader.Key) *grader.Fault { return nil },
		}}}
		outcome := grader.New(exercises, grader.Options{}).Grade(t.Context(), testkit.Model())[0]
		assert.Equal(t, want, outcome.Status, outcome.Message)
		assert.Equal(t, want == result.Error, strings.Contains(outcome.Message, "the limit is 1 MiB"))
	}
}
