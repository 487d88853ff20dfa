package catalog

import (
	"math/rand/v2"
	"reflect"

	"basics/tasks"
	"hanoikit/grader"
)

func numbers(r *rand.Rand, size int) (xs []float64) {
	for range size {
		xs = append(xs, float64(r.IntN(2000)-1000)/10)
	}
	return xs
}

var stats = grader.Exercise{Name: "stats", Interface: reflect.TypeFor[tasks.Stats](), Checks: []grader.Check{{
	ID: "stats/Mean/average", Points: 3, Rule: "The mean is right to six places.",
	Trial: grader.Comparison[[]float64]{Inputs: grader.Random(50, 20, numbers), Match: grader.Match{Tolerance: 1e-6}},
}, {
	ID: "stats/Mean/empty", Points: 1, Rule: "No numbers give ErrEmpty.",
	Trial: grader.Comparison[[]float64]{Examples: [][]float64{{}}},
}, {
	ID: "stats/Scale/range", Points: 4, Rule: "The least becomes 0 and the greatest 1, and equal numbers NaN.",
	Trial: grader.Comparison[[]float64]{Examples: [][]float64{{}, {7, 7}}, Inputs: grader.Random(50, 20, numbers)},
}}}
