package catalog

import (
	"math/rand/v2"
	"reflect"

	"basics/tasks"
	"hanoikit/grader"
	"hanoikit/grader/judge"
)

type rotation struct {
	S     string
	Shift int8
}

var text = grader.Exercise{Name: "text", Interface: reflect.TypeFor[tasks.Text](), Checks: []grader.Check{{
	ID: "text/Initials/words", Points: 3, Rule: "Each word gives its first character, in upper case.",
	Trial: grader.Comparison[string]{Inputs: grader.Random(60, 30, func(r *rand.Rand, size int) string {
		return judge.Word[string](r, "abcD  \t", size)
	})},
}, {
	ID: "text/Initials/unicode", Points: 1, Rule: "A character of several bytes stays whole.",
	Hint:  "word[0] is a byte. Which type holds one character?",
	Trial: grader.Comparison[string]{Examples: []string{"école normale", "δ ε"}},
}, {
	ID: "text/Rotate/letters", Points: 4, Rule: "Small letters move on, and nothing else does.",
	Trial: grader.Comparison[rotation]{Inputs: grader.Random(100, 12, func(r *rand.Rand, size int) rotation {
		return rotation{judge.Word[string](r, "abmyzZ `{", size), int8(r.IntN(256) - 128)}
	})},
}}}
