package script_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"hanoikit/grader"
	"hanoikit/grader/catalog"
	"hanoikit/grader/result"
	"hanoikit/grader/script"
	"hanoikit/internal/testkit"
)

// Each script runs on the model solution, so a fail is a claim that is false.
func TestEachClaimCanHoldAndFailAndASlipIsOurs(t *testing.T) {
	for _, test := range []struct {
		method, text string
		want         result.Status
		says         string
	}{
		{"Solve", "Solve 1 0 2\nreturns {1,0,2}\nlength 1\nincludes {1,0,2}\n! includes {1,0,1}\nstdout 1,0,2", result.Pass, ""},
		{"Solve", "Solve 2 0 1\nmembers {2,0,1} {1,2,1} {1,0,2}", result.Pass, ""},
		{"Solve", "Solve 2 0 1\nreturns {2,0,1} {1,2,1} {1,0,2}", result.Fail, "should have {2,0,1} as item 1, where it has {1,0,2}"},
		{"Solve", "Solve 1 0 2\nmembers {1,0,2} {1,0,2}", result.Fail, "in any order"},
		{"Solve", "Solve 1 0 2\nlength 2", result.Fail, "should have 2 items; it has 1"},
		{"Solve", "Solve 1 0 2\n! includes {1,0,2}", result.Fail, "should not include {1,0,2}"},
		{"Solve", "Solve 1 0 2\nstdout 7", result.Fail, "no match for `7` found in the answer"},
		{"Trace", "Trace :ba:::\nfails\nfails ErrOrder\n! fails ErrFormat", result.Pass, ""},
		{"Trace", "Trace :a:::\nfails", result.Fail, "should be an error"},
		{"Trace", "Trace :a:::\nfails ErrTypo", result.Error, "line 2 of the script: usage: fails"},
		{"Solve", "length 1", result.Error, "call Solve first"},
		{"Solve", "Solve 1 0", result.Error, "Solve takes 3 arguments"},
		{"Solve", "Solve one 0 2", result.Error, "one is not a value of type int"},
		{"Solve", "Gathre {{1},{},{}} 1", result.Error, "unknown command"},
		{"Solve", "MoveCount 2\nreturns 3\nnew\nSolve 1 0 2\nlength 2", result.Fail, "Solve(1, 0, 2): the answer should have 2"},
		{"Solve", "Solve 1 0 2", result.Error, "says nothing of any answer"},
	} {
		exercises := slices.DeleteFunc(catalog.Exercises(), func(e grader.Exercise) bool { return e.Name != "hanoi" })
		exercises[0].Checks = []grader.Check{{ID: "hanoi/" + test.method + "/test", Trial: script.Script(test.text)}}
		got := grader.New(exercises, grader.Options{}).Grade(t.Context(), testkit.Model())[0]
		assert.Equal(t, test.want, got.Status, test.text)
		assert.Contains(t, got.Message, test.says)
	}
}
