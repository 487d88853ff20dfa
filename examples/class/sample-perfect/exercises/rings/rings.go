// A sample submission, invented for examples/class. Written by go generate.

package rings

import (
	"math/bits"

	"hanoikit/puzzle"
)

type Solution struct{}

// at returns the state at a distance from the goal.
func at(distance uint64, n int) puzzle.Rings {
	state := make([]byte, n)
	for i := range state {
		state[i] = '0' + byte((distance^distance>>1)>>i&1)
	}
	return puzzle.Rings(state)
}

func (s Solution) Start(n int) puzzle.Rings {
	return at(s.MoveCount(n), n)
}

func (s Solution) Click(r puzzle.Rings, ring int) puzzle.Rings {
	for _, next := range s.Neighbors(r) {
		if ring >= 1 && ring <= len(r) && next[ring-1] != r[ring-1] {
			return next
		}
	}
	return r
}

func (s Solution) Neighbors(r puzzle.Rings) (states []puzzle.Rings) {
	distance := s.Distance(r)
	if bits.OnesCount64(distance) < len(r) {
		states = append(states, at(distance+1, len(r)))
	}
	if distance > 0 {
		states = append(states, at(distance-1, len(r)))
	}
	return states
}

func (s Solution) States(n int) (states []puzzle.Rings) {
	for distance := range uint64(1) << n {
		states = append(states, at(distance, n))
	}
	return states
}

func (s Solution) Solve(r puzzle.Rings) (moves []int) {
	for distance := s.Distance(r); distance > 0; distance-- {
		moves = append(moves, bits.TrailingZeros64(distance)+1)
	}
	return moves
}

func (s Solution) MoveCount(n int) uint64 {
	return 0xAAAAAAAAAAAAAAAA >> (64 - n)
}

func (s Solution) Distance(r puzzle.Rings) (distance uint64) {
	for i := range len(r) {
		if r[i] == '1' {
			distance = 1<<(i+1) - 1 - distance
		}
	}
	return distance
}
