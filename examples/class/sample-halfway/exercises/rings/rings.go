// A sample submission, invented for examples/class. Written by go generate.

package rings

import (
	"fmt"
	"slices"
	"strings"

	"hanoikit/puzzle"
)

type Solution struct{}

func (s Solution) Start(n int) (r puzzle.Rings) {
	for range n {
		r += "1"
	}
	return r
}

func (s Solution) Click(r puzzle.Rings, ring int) puzzle.Rings {
	if ring < 1 || ring > len(r) || ring > 1 && string(r[:ring-1]) != strings.Repeat("0", ring-2)+"1" {
		return r
	}
	return r[:ring-1] + puzzle.Rings(r[ring-1]^1) + r[ring:]
}

func (s Solution) Neighbors(r puzzle.Rings) (states []puzzle.Rings) {
	for ring := len(r); ring >= 1; ring-- {
		if next := s.Click(r, ring); next != r {
			states = append(states, next)
		}
	}
	return states
}

func (s Solution) States(n int) []puzzle.Rings {
	queue := []puzzle.Rings{s.Start(n)}
	for i := 0; i < len(queue); i++ {
		for _, next := range s.Neighbors(queue[i]) {
			if !slices.Contains(queue, next) {
				queue = append(queue, next)
			}
		}
	}
	return queue
}

func (s Solution) Solve(r puzzle.Rings) []int {
	ways := map[string][]int{fmt.Sprint(r): nil}
	for queue := []puzzle.Rings{r}; ; queue = queue[1:] {
		here := fmt.Sprint(queue[0])
		if !strings.Contains(here, "1") {
			return ways[here]
		}
		for ring := 1; ring <= len(r); ring++ {
			next := s.Click(queue[0], ring)
			if _, seen := ways[fmt.Sprint(next)]; !seen {
				ways[fmt.Sprint(next)] = append(slices.Clone(ways[here]), ring)
				queue = append(queue, next)
			}
		}
	}
}

func (s Solution) MoveCount(n int) uint64 {
	return s.Distance(s.Start(n))
}

func (s Solution) Distance(r puzzle.Rings) uint64 {
	return uint64(len(s.Solve(r)))
}
