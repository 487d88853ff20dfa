// A sample submission, invented for examples/class. Written by go generate.

package hanoing

import (
	"slices"
	"strings"

	"hanoikit/puzzle"
)

// SolveClicks tries all three colours: with clicks, the last square's colour is
// not always the nearest.
func (s Solution) SolveClicks(r puzzle.Row) []int {
	return clicksTo(r, r[len(r)-1])
}

// clicksTo returns the fewest clicks that make r one given colour.
//
// Only square 1 feels the cycle. Any other changes just when the squares to its
// left are all one colour, and then it has one colour to go to. So the last
// square goes straight to its goal or by way of the third colour, as the largest
// disk does in Hanoi's Path. Here either can be the cheaper.
func clicksTo(r puzzle.Row, goal byte) []int {
	n := len(r)
	left, now := r[:n-1], r[n-1]
	switch {
	case n == 1 && now == goal:
		return nil
	case n == 1 && after(now) == goal:
		return []int{1}
	case n == 1:
		return []int{1, 1}
	case now == goal:
		return clicksTo(left, goal)
	}
	spare := third(now, goal)
	all := func(colour byte) puzzle.Row { return puzzle.Row(strings.Repeat(string(colour), n-1)) }
	return shortest(
		slices.Concat(clicksTo(left, spare), []int{n}, clicksTo(all(spare), goal)),
		slices.Concat(clicksTo(left, goal), []int{n}, clicksTo(all(goal), now), []int{n}, clicksTo(all(now), goal)))
}

func shortest(ways ...[]int) []int {
	return slices.MinFunc(ways, func(a, b []int) int { return len(a) - len(b) })
}

// WorstCaseClicks is 0, 2, 4 and 10, and from there each term is twice the one
// before plus one. This is computed, not proved: the tests confirm it up to 60
// squares by an exact recursion over all rows.
func (Solution) WorstCaseClicks(n int) uint64 {
	if n < 4 {
		return uint64(2 * (n - 1))
	}
	return 11<<(n-4) - 1
}
