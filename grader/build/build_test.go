package build_test

import (
	"bytes"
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

func TestWhatAFlawCosts(t *testing.T) {
	const start = "func (Solution) Start(n int) puzzle.Rings {"
	builder, g := testkit.Builder(t, build.Target{}), testkit.Grader(1)
	for name, test := range map[string]struct {
		changes    []change
		loses      string // methods, or whole exercises
		says, note string
	}{
		"an unused variable, and its caller": {changes: []change{replace("rings/rings.go", start, start+" unused := 1;")},
			loses: "rings.Start rings.MoveCount", says: `exercises/rings/rings.go:19:\d+: declared and not used: unused`},
		"a type error in a helper": {changes: []change{replace("hanoi/circuit.go", "via := third(from, to)", `via := third(from, "to")`)},
			loses: "hanoi.Circuit", says: `(?s)Circuit uses something that does not compile.*circuit.go:\d+:\d+: cannot use "to"`, note: "circuit.go"},
		"a missing import": {changes: []change{replace("hanoi/trace.go", "\t\"slices\"\n", "")},
			loses: "hanoi.Trace", says: "undefined: slices", note: "trace.go"},
		"an unused import": {changes: []change{replace("rings/rings.go", `"strings"`, `"strings"; "os"`)}, note: `"os" imported and not used`},
		"a deleted method": {changes: []change{replace("hanoi/circuit.go", ") Circuit(", ") circuit("), add("hanoi/is.go", "package hanoi\nimport \"hanoikit/puzzle\"\nvar _ puzzle.Hanoi = Solution{}")},
			loses: "hanoi.Circuit", says: `no method Circuit. It must be: func \(Solution\) Circuit\(int\) \[\]puzzle.Move`, note: "does not implement"},
		"a changed signature": {changes: []change{replace("hanoing/hanoing.go", "WorstCase(n int) uint64", "WorstCase(n int) int")},
			loses: "hanoing.WorstCase", says: `signature of WorstCase has changed`},
		"a bad field of Solution": {changes: []change{replace("rings/rings.go", "Solution struct{}", "Solution struct{ memo Table }")}, note: "undefined: Table"},
		"a method that start-up calls": {changes: []change{replace("hanoi/hanoi.go", "return states", "return 3"), add("hanoi/table.go", "package hanoi\nvar table = Solution{}.States(2)")},
			loses: "hanoi.States", says: "cannot use 3"},
		"a broken init": {changes: []change{add("rings/table.go", "package rings\nvar zero uint64\nfunc init() { zero = \"0\" }"), replace("rings/rings.go", "return s.Distance(", "return zero + s.Distance(")},
			loses: "rings.MoveCount", says: "table.go:3", note: "table.go:3"},
		"a broken init beside a sound one": {changes: []change{replace("rings/rings.go", "return s.Distance(", "return one * s.Distance("),
			add("rings/table.go", "package rings\nvar one uint64\nfunc init() { one = 1 }\nfunc init() { verbose := true }")}, note: "verbose"},
		"a local variable named as a broken method": {changes: []change{replace("rings/rings.go", "return s.Distance(", "return one * s.Distance("),
			add("rings/table.go", "package rings\nvar one = first()\nfunc first() uint64 { next := uint64(1); return next }\nfunc (Solution) next() int {}")}},
		"a method that another exercise's start-up calls": {changes: []change{replace("hanoi/hanoi.go", "return carry(nil, n, from, to)", "return -1"),
			add("hanoing/table.go", "package hanoing\nimport \"hanoikit/exercises/hanoi\"\nvar one = uint64(len(hanoi.Solution{}.Solve(1, 0, 1)))"),
			replace("hanoing/hanoing.go", "1<<(n-1) - 1", "1<<(n-1) - one")}, loses: "hanoi.Solve hanoing.WorstCase", says: "cannot use -1"},
		"an import written twice": {changes: []change{replace("rings/rings.go", `"strings"`, "\"strings\"\n\"strings\"")}, note: "exact repeat"},
		"a copy of a file":        {changes: []change{func(files source.Files) { files["exercises/rings/rings copy.go"] = files["exercises/rings/rings.go"] }}, note: "exact repeat"},
		"an embedded file": {changes: []change{replace("rings/rings.go", "return s.Distance(", "return uint64(len(text)) + s.Distance("),
			add("rings/text.go", "package rings\nimport _ \"embed\"\n//go:embed a.txt\nvar text string")}, loses: "rings.MoveCount", says: "go:embed", note: "go:embed"},
		"a global that only another method sets": {changes: []change{add("rings/memo.go", "package rings\nvar memo map[int]int"),
			replace("rings/rings.go", "var states []puzzle.Rings", "memo = map[int]int{}; var states []puzzle.Rings"),
			replace("rings/rings.go", "return s.Distance(", "memo[n]++; return s.Distance(")}, loses: "rings.MoveCount", says: "nil map"},
		"garbage beside a large table, with the collector switched off elsewhere": {changes: []change{
			add("hanoi/fast.go", "package hanoi\nimport \"runtime/debug\"\nfunc init() { debug.SetGCPercent(-1) }"),
			add("rings/churn.go", "package rings\nimport \"slices\"\nfunc churn() { var kept [150][]byte; for i := range 600 { kept[i%150] = slices.Repeat([]byte{1}, 1<<20) } }"),
			replace("rings/rings.go", start, start+" if n == 64 { churn() };")}},
		"a method declared twice": {changes: []change{add("hanoi/again.go", "package hanoi\nfunc (Solution) MoveCount(n int) uint64 { return 0 }")},
			loses: "hanoi.MoveCount", says: "already declared"},
		"a method that another exercise calls": {changes: []change{iterative, replace("hanoi/hanoi.go", "s.calls++", "s.calls += \"1\"")},
			loses: "hanoi.MoveCount hanoing.WorstCase", says: `exercises/hanoi/hanoi.go:\d+`},
		"a syntax error": {changes: []change{replace("hanoi/path.go", "return pegs", "return pegs)")}, loses: "hanoi", says: `path.go:17:\d+: syntax error`},
		"a syntax error in an import": {changes: []change{iterative, replace("hanoi/notation.go", "return lines, nil", "return lines nil")},
			loses: "hanoi hanoing", says: "notation.go"},
		"refused imports": {changes: []change{add("hanoi/x.go", "package hanoi\nimport _ \"hanoikit/reference/hanoi\""), add("hanoing/x.go", "package hanoing\nimport \"C\""),
			add("rings/x.go", "package rings\nimport _ \"github.com/google/go-cmp/cmp\"")}, loses: "hanoi hanoing rings", says: `x.go:2: the import of "hanoikit/reference/hanoi" is not allowed`},
		"the kit's own packages": {changes: []change{add("hanoi/x.go", "package hanoi\nimport _ \"hanoikit/grader/guest\""), add("rings/x.go", "package rings\nimport _ \"internal/abi\"")},
			loses: "hanoi rings", says: "is not allowed"},
		"an import cycle": {changes: []change{iterative, add("hanoi/x.go", "package hanoi\nimport _ \"hanoikit/exercises/hanoing\"")}, loses: "hanoi hanoing", says: "cycle"},
		"a renamed module": {changes: []change{iterative, replace("hanoing/hanoing.go", `"hanoikit/exercises/hanoi"`, `"example.com/me/hw/exercises/hanoi"`),
			replace("rings/rings.go", `"hanoikit/puzzle"`, `"hw1/puzzle"`)}},
		"scratch files": {changes: []change{add("hanoi/try.go", "package main\nfunc main() {}"), add("rings/gen.go", "//go:build ignore\n\npackage rings\nbroken"), add("rings/notes.go", "// to do\n")},
			note: "try.go was left out"},
		"an exercise not handed in": {changes: []change{func(files source.Files) { delete(files, "exercises/rings/rings.go") }}, loses: "rings", says: "No Go file"},
		"assembly": {changes: []change{add("rings/asm.go", "package rings\nfunc fast() uint64"), replace("rings/rings.go", "return s.Distance(", "return fast() + s.Distance(")},
			loses: "rings.MoveCount", says: "missing function body", note: "missing function body"},
		"a goroutine that start-up leaves spinning": {changes: []change{add("rings/spin.go", "package rings\nimport \"time\"\nfunc init() { go func() { time.Sleep(time.Hour) }() }")}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			files := testkit.Reference(t)
			for _, change := range test.changes {
				change(files)
			}
			checks, notes := builder.Grade(t.Context(), g, files)
			ids, lost := testkit.Lost(t, checks)
			var want []string
			for _, check := range checks {
				if losers := strings.Fields(test.loses); slices.Contains(losers, check.Method) || slices.Contains(losers, check.Exercise()) {
					want = append(want, check.ID)
				}
			}
			require.Equal(t, want, ids, report.Text(result.Of("", checks, notes), false))
			if len(lost) > 0 {
				assert.Regexp(t, test.says, lost[0].Message)
			}
			assert.Equal(t, test.note != "", len(notes) > 0, notes)
			assert.Contains(t, strings.Join(notes, "\n"), test.note)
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
