// A sample submission, invented for examples/class. Written by go generate.

package hanoing

import (
	"slices"
	"strings"

	"hanoikit/puzzle"
)

// SolveClicks tries all three colours: with clicks, the last square's colour is
// not always the nearest.
func (Solution) SolveClicks(r puzzle.Row) []int {
	ways := [][]int{clicksTo(r, 'W'), clicksTo(r, 'R'), clicksTo(r, 'B')}
	return slices.MinFunc(ways, func(a, b []int) int { return len(a) - len(b) })
}

// clicksTo is Hanoi's Gather again, since only square 1 feels the cycle: any other
// changes just when the squares to its left are all the third colour.
//
// Changing the last square twice never pays. The others would have to reach the
// goal and then make a round trip to another colour. Every such trip costs the
// same, once with the cycle and once against it, and the one to the spare colour
// lets the last square change only once.
func clicksTo(r puzzle.Row, goal byte) []int {
	n := len(r)
	left, last := r[:n-1], r[n-1]
	switch {
	case n == 1:
		var clicks []int
		for colour := last; colour != goal; colour = after(colour) {
			clicks = append(clicks, 1)
		}
		return clicks
	case last == goal:
		return clicksTo(left, goal)
	default:
		spare := third(last, goal)
		cleared := puzzle.Row(strings.Repeat(string(spare), len(left)))
		return slices.Concat(clicksTo(left, spare), []int{n}, clicksTo(cleared, goal))
	}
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
