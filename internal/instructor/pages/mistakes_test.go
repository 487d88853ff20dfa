package pages

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"hanoikit/grader"
	"hanoikit/grader/host"
	"hanoikit/grader/result"
)

func TestMistakesAreGroupedByCause(t *testing.T) {
	failure := func(method string, kind grader.Kind, answer, message string) result.Check {
		return result.Check{ID: method, Method: method, Status: result.Fail, Kind: string(kind), Input: "F(1)", Answer: answer, Message: "F(1): " + message}
	}
	panicked := grader.Kind(host.Panicked)
	caller := failure("a.Solve", grader.Wrong, "{}", "it stops short")
	caller.Calls = "a.Neighbors"
	var graded []result.Submission
	for i, checks := range [][]result.Check{
		{failure("a.Click", panicked, "", "it panics at a.go:7: index out of range [3]")},
		{failure("a.Click", panicked, "", "it panics at mine.go:31: index out of range [4]")},
		{failure("a.Click", panicked, "", "it panics at a.go:7: assignment to entry in nil map")},
		{failure("a.Neighbors", grader.Wrong, "{{1,0}, {2,1}}", "{2,1} is extra"), caller},
		{failure("a.Neighbors", grader.Wrong, "{{2,1}, {1,0}}", "{2,1} is extra")},
		{failure("a.Legal", grader.Unbuilt, "", "exercises/a/a.go:9:2: missing return")},
		{failure("a.Path", grader.Unbuilt, "", "exercises/a/a.go:40:1: missing return")},
	} {
		graded = append(graded, result.Submission{ID: fmt.Sprint(i), Checks: checks})
	}
	var cards []string
	for _, m := range mistakes(graded) {
		cards = append(cards, m.Title+":")
		for _, s := range m.Students {
			cards[len(cards)-1] += " " + s.ID
		}
	}
	assert.Equal(t, []string{"a.Neighbors: 3 4", "a.Click: 0 1", "does not compile or start: 5 6", "a.Click: 2"}, cards)
}
