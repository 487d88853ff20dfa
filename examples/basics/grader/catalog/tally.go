package catalog

import (
	"math/rand/v2"
	"reflect"

	"basics/tasks"
	"hanoikit/grader"
	"hanoikit/grader/judge"
)

func counts(r *rand.Rand, size int) map[string]uint {
	counts := map[string]uint{}
	for range size {
		counts[judge.Word[string](r, "abcdefgh", 1)] = r.UintN(4)
	}
	return counts
}

var tally = grader.Exercise{Name: "tally", Interface: reflect.TypeFor[tasks.Tally](), Checks: []grader.Check{{
	ID: "tally/Count/characters", Points: 4, Rule: "Each character that appears is counted, and no other.",
	Trial: grader.Comparison[string]{Examples: []string{"", "été"}, Inputs: grader.Random(40, 20, func(r *rand.Rand, size int) string {
		return judge.Word[string](r, "abc ", size)
	})},
}, {
	ID: "tally/Commonest/ties", Points: 4, Rule: "Every key with the greatest count is listed once.",
	Trial: grader.Comparison[map[string]uint]{Inputs: grader.Random(60, 10, counts), Match: grader.Match{AnyOrder: true}},
}}}
