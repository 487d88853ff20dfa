// A sample submission, invented for examples/class. Written by go generate.

// Package rings is the model solution of the Chinese rings.
//
// No state has more than two moves, so the graph is one path. It runs through
// every state, in the order of the reflected binary (Gray) code.
package rings

import (
	"strings"

	"hanoikit/puzzle"
)

// Solution implements [puzzle.ChineseRings].
type Solution struct{}

const on, off = '1', '0'

// Start puts every ring on.
func (Solution) Start(n int) puzzle.Rings { return puzzle.Rings(strings.Repeat(string(on), n)) }

// free returns the rings that may move: ring 1, and the ring after the first
// that is on, if there is such a ring.
func free(r puzzle.Rings) []int {
	if first := strings.IndexByte(string(r), on) + 1; first >= 1 && first < len(r) {
		return []int{1, first + 1}
	}
	return []int{1}
}

func moved(r puzzle.Rings, ring int) puzzle.Rings {
	state := []byte(r)
	state[ring-1] = on + off - state[ring-1]
	return puzzle.Rings(state)
}

// Click moves a ring if it is free.
func (Solution) Click(r puzzle.Rings, ring int) puzzle.Rings {
	for _, candidate := range free(r) {
		if candidate == ring {
			return moved(r, ring)
		}
	}
	return r
}

// Neighbors moves each free ring.
func (Solution) Neighbors(r puzzle.Rings) []puzzle.Rings {
	var states []puzzle.Rings
	for _, ring := range free(r) {
		states = append(states, moved(r, ring))
	}
	return states
}

// States lists every string of n rings: Solve clears any of them, and moves can
// be undone, so each can be reached from the start.
func (Solution) States(n int) []puzzle.Rings {
	states := []puzzle.Rings{""}
	for range n {
		var grown []puzzle.Rings
		for _, state := range states {
			grown = append(grown, state+puzzle.Rings(on), state+puzzle.Rings(off))
		}
		states = grown
	}
	return states
}

// Solve takes the rings off from the last to the first. Each move is one that the
// rule forces, so the way is the shortest.
func (Solution) Solve(r puzzle.Rings) []int {
	var moves []int
	state := []byte(r)
	// set puts one ring on or off, and disturbs only the rings before it.
	var set func(ring int, want byte)
	clearUpTo := func(last int) {
		for ring := last; ring >= 1; ring-- {
			set(ring, off)
		}
	}
	set = func(ring int, want byte) {
		if state[ring-1] == want {
			return
		}
		if ring > 1 {
			set(ring-1, on)
			clearUpTo(ring - 2)
		}
		state[ring-1] = want
		moves = append(moves, ring)
	}
	clearUpTo(len(r))
	return moves
}

// MoveCount is the distance of the start.
func (s Solution) MoveCount(n int) uint64 { return s.Distance(s.Start(n)) }

// Distance decodes the Gray code. The path runs through the states with the last
// ring off, then backwards through those with it on. So each ring that is on
// flips the direction, and the direction at each ring is a binary digit.
func (Solution) Distance(r puzzle.Rings) uint64 {
	var distance, digit uint64
	for ring := len(r); ring >= 1; ring-- {
		if r[ring-1] == on {
			digit = 1 - digit
		}
		distance = 2*distance + digit
	}
	return distance
}
