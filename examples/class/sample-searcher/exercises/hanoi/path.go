// A sample submission, invented for examples/class. Written by go generate.

package hanoi

import (
	"slices"

	"hanoikit/puzzle"
)

// pegsOf returns the peg of each disk, the smallest disk first.
func pegsOf(t puzzle.Towers) []puzzle.Peg {
	pegs := make([]puzzle.Peg, len(t[0])+len(t[1])+len(t[2]))
	for peg, disks := range t {
		for _, disk := range disks {
			pegs[disk-1] = puzzle.Peg(peg)
		}
	}
	return pegs
}

// Gather brings every disk to one peg.
func (Solution) Gather(t puzzle.Towers, to puzzle.Peg) []puzzle.Move {
	return gather(pegsOf(t), to)
}

// gather leaves the largest disk alone if it is home. Otherwise the smaller ones
// gather on the third peg, it moves, and they follow as a tower.
func gather(pegs []puzzle.Peg, to puzzle.Peg) []puzzle.Move {
	n := len(pegs)
	if n == 0 {
		return nil
	}
	from, smaller := pegs[n-1], pegs[:n-1]
	if from == to {
		return gather(smaller, to)
	}
	moves := gather(smaller, third(from, to))
	moves = append(moves, puzzle.Move{Disk: n, From: from, To: to})
	return carry(moves, n-1, third(from, to), to)
}

// spread takes a tower apart into a state: it is gathering, played backwards.
func spread(from puzzle.Peg, pegs []puzzle.Peg) []puzzle.Move {
	moves := gather(pegs, from)
	slices.Reverse(moves)
	for i, m := range moves {
		moves[i].From, moves[i].To = m.To, m.From
	}
	return moves
}

// Path leaves alone the large disks that are in place. The largest of the rest
// either goes straight to its peg or stops at the third on the way; a third move
// would bring it back to a peg that it had left. The detour costs a whole tower
// of moves, but can save more in gathering and spreading, so both are tried.
func (Solution) Path(from, to puzzle.Towers) []puzzle.Move {
	start, goal := pegsOf(from), pegsOf(to)
	n := len(start)
	for n > 0 && start[n-1] == goal[n-1] {
		n--
	}
	if n == 0 {
		return nil
	}
	a, b := start[n-1], goal[n-1]
	c := third(a, b)
	start, goal = start[:n-1], goal[:n-1]

	once := slices.Concat(
		gather(start, c),
		[]puzzle.Move{{Disk: n, From: a, To: b}},
		spread(c, goal))
	twice := slices.Concat(
		gather(start, b),
		[]puzzle.Move{{Disk: n, From: a, To: c}},
		carry(nil, n-1, b, a),
		[]puzzle.Move{{Disk: n, From: c, To: b}},
		spread(a, goal))
	if len(twice) < len(once) {
		return twice
	}
	return once
}
