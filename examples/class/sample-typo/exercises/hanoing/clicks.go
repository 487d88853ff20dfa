// A sample submission, invented for examples/class. Written by go generate.

package hanoing

import (
	"slices"
	"strings"

	"hanoikit/puzzle"
)

// ways holds, for each colour of the cycle, the fewest clicks that make a row all
// that colour.
type ways [3][]int

// SolveClicks tries all three colours: with clicks, the last square's colour is
// not always the nearest.
func (Solution) SolveClicks(r puzzle.Row) []int {
	all := waysOf(r)
	return shortest(all[:]...)
}

// waysOf grows the row a square at a time, and beside it the rows of one colour.
func waysOf(r puzzle.Row) ways {
	colour := func(square int) int { return strings.IndexByte(cycle, r[square-1]) }
	plain := [3]ways{{nil, {1}, {1, 1}}, {{1, 1}, nil, {1}}, {{1}, {1, 1}, nil}}
	row := plain[colour(1)]
	for n := 2; n <= len(r); n++ {
		row = extend(row, n, colour(n), plain)
		plain = [3]ways{extend(plain[0], n, 0, plain), extend(plain[1], n, 1, plain), extend(plain[2], n, 2, plain)}
	}
	return row
}

// extend returns the ways of a row whose square n has the colour now, given the
// ways of the squares to its left, and of as many squares of each one colour.
//
// Only square 1 feels the cycle. Any other changes just when the squares to its
// left are all one colour, and then it has one colour to go to. So square n goes
// straight to its goal or by way of the third colour, as the largest disk does in
// Hanoi's Path. Trying both makes the answer shortest with no further argument.
func extend(left ways, n, now int, plain [3]ways) ways {
	row := left
	for _, goal := range []int{(now + 1) % 3, (now + 2) % 3} {
		spare := 3 - now - goal
		row[goal] = shortest(
			slices.Concat(left[spare], []int{n}, plain[spare][goal]),
			slices.Concat(left[goal], []int{n}, plain[goal][now], []int{n}, plain[now][goal]))
	}
	return row
}

func shortest(clicks ...[]int) []int {
	return slices.MinFunc(clicks, func(a, b []int) int { return len(a) - len(b) })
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
