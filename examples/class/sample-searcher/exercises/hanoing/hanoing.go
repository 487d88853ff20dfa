// A sample submission, invented for examples/class. Written by go generate.

package hanoing

import (
	"slices"
	"strings"

	"hanoikit/puzzle"
)

type Solution struct{}

func (s Solution) Neighbors(r puzzle.Row) (rows []puzzle.Row) {
	for i := range r {
		for _, c := range "BRW" {
			if c != rune(r[i]) && !strings.ContainsAny(string(r[:i]), string(c)+string(r[i])) {
				rows = append(rows, r[:i]+puzzle.Row(c)+r[i+1:])
			}
		}
	}
	return rows
}

func (s Solution) Click(r puzzle.Row, square int) puzzle.Row {
	if square < 1 || square > len(r) {
		return r
	}
	for _, c := range map[byte]string{'W': "RB", 'R': "BW", 'B': "WR"}[r[square-1]] {
		if next := r[:square-1] + puzzle.Row(c) + r[square:]; slices.Contains(s.Neighbors(r), next) {
			return next
		}
	}
	return r
}

func (s Solution) ToTowers(r puzzle.Row) (t puzzle.Towers) {
	for i := range r {
		peg := strings.IndexByte("RWB", r[i])
		t[peg] = append([]int{i + 1}, t[peg]...)
	}
	return t
}

func search[Step any](start puzzle.Row, visit func(puzzle.Row, func(Step, puzzle.Row))) []Step {
	ways := map[puzzle.Row][]Step{start: nil}
	for queue := []puzzle.Row{start}; ; queue = queue[1:] {
		here := queue[0]
		if strings.Trim(string(here), string(here[0])) == "" {
			return ways[here]
		}
		visit(here, func(step Step, next puzzle.Row) {
			if _, seen := ways[next]; !seen {
				ways[next] = append(slices.Clone(ways[here]), step)
				queue = append(queue, next)
			}
		})
	}
}

func (s Solution) Solve(r puzzle.Row) []puzzle.Row {
	return search(r, func(here puzzle.Row, reach func(puzzle.Row, puzzle.Row)) {
		for _, next := range s.Neighbors(here) {
			reach(next, next)
		}
	})
}

func (s Solution) SolveClicks(r puzzle.Row) []int {
	return search(r, func(here puzzle.Row, reach func(int, puzzle.Row)) {
		for square := len(here); square >= 1; square-- {
			reach(square, s.Click(here, square))
		}
	})
}

func worst[Step any](r puzzle.Row, n int, solve func(puzzle.Row) []Step) uint64 {
	if len(r) == n {
		return uint64(len(solve(r)))
	}
	return max(worst(r+"W", n, solve), worst(r+"R", n, solve), worst(r+"B", n, solve))
}

func (s Solution) WorstCase(n int) uint64 {
	return worst("", n, s.Solve)
}

func (s Solution) WorstCaseClicks(n int) uint64 {
	return worst("", n, s.SolveClicks)
}
