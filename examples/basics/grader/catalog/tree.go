package catalog

import (
	"math/rand/v2"
	"reflect"

	"basics/tasks"
	"hanoikit/grader"
)

// grow returns a tree of size keys, which are the even numbers from least up.
func grow(r *rand.Rand, least, size int) *tasks.Node {
	if size == 0 {
		return nil
	}
	left := r.IntN(size)
	return &tasks.Node{Key: least + 2*left, Left: grow(r, least, left), Right: grow(r, least+2*left+2, size-left-1)}
}

type insertion struct {
	Root *tasks.Node
	Key  int
}

var tree = grader.Exercise{Name: "tree", Interface: reflect.TypeFor[tasks.Tree](), Checks: []grader.Check{{
	ID: "tree/Insert/leaf", Points: 5, Rule: "A new key becomes a leaf in its place, and an old one changes nothing.",
	Trial: grader.Comparison[insertion]{Examples: []insertion{{nil, 1}}, Inputs: grader.Random(100, 15, func(r *rand.Rand, size int) insertion {
		return insertion{grow(r, 2, size), r.IntN(2*size + 2)}
	})},
}, {
	ID: "tree/Height/longest", Points: 3, Rule: "The height counts the nodes on the longest way down.",
	Trial: grader.Comparison[*tasks.Node]{Examples: []*tasks.Node{nil}, Show: draw, Inputs: grader.Random(60, 30, func(r *rand.Rand, size int) *tasks.Node {
		return grow(r, 2, size)
	})},
}}}
