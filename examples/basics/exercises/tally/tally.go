// Package tally is your work on counting and grouping with maps.
//
// Each method starts as a stub. Replace its panic with your answer, from the top
// down, and see how you are doing with:
//
//	go test ./exercises/tally
//
// You may add files and helpers, and import the standard library and your other
// exercises. The handouts are in the folder handouts.
package tally

import "basics/tasks"

// Solution holds your answers. You may give it fields; its zero value is used.
type Solution struct{}

// Count returns how often each character appears in s.
//
//	Count("aba") = {'a': 2, 'b': 1}
func (solution Solution) Count(s string) map[rune]int {
	panic(tasks.ErrTODO)
}

// Commonest returns the keys with the greatest count, in any order.
//
//	Commonest({"a": 2, "b": 1, "c": 2}) = {"a", "c"}
func (s Solution) Commonest(counts map[string]uint) []string {
	panic(tasks.ErrTODO)
}
