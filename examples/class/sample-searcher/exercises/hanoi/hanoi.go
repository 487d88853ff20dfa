// A sample submission, invented for examples/class. Written by go generate.

// Package hanoi is the model solution of the Towers of Hanoi.
//
// One observation runs through it: a disk can move from one peg to another only
// while all the smaller disks stand in a tower on the third.
package hanoi

import (
	"slices"

	"hanoikit/puzzle"
)

// Solution implements [puzzle.Hanoi].
type Solution struct{}

// third returns the peg that is neither a nor b: the three add up to 3.
func third(a, b puzzle.Peg) puzzle.Peg { return 3 - a - b }

// MoveCount applies the recurrence once for each disk.
func (Solution) MoveCount(n int) uint64 {
	var count uint64
	for range n {
		count = 2*count + 1
	}
	return count
}

// Solve carries a tower.
func (Solution) Solve(n int, from, to puzzle.Peg) []puzzle.Move {
	return carry(nil, n, from, to)
}

// carry appends the moves of a tower of n disks. The largest disk must move at
// least once, and the others must be carried off it before and onto it after,
// so no way is shorter.
func carry(moves []puzzle.Move, n int, from, to puzzle.Peg) []puzzle.Move {
	if n == 0 || from == to {
		return moves
	}
	moves = carry(moves, n-1, from, third(from, to))
	moves = append(moves, puzzle.Move{Disk: n, From: from, To: to})
	return carry(moves, n-1, third(from, to), to)
}

// Legal checks the pegs, then the disk, then where it lands. A move to the same
// peg fails the last test, since no disk is larger than itself.
func (Solution) Legal(t puzzle.Towers, m puzzle.Move) bool {
	if m.From < 0 || m.From > 2 || m.To < 0 || m.To > 2 {
		return false
	}
	source, target := t[m.From], t[m.To]
	if len(source) == 0 || top(source) != m.Disk {
		return false
	}
	return len(target) == 0 || top(target) > m.Disk
}

func top(disks []int) int { return disks[len(disks)-1] }

// Neighbors tries the top disk of each peg on each peg.
func (s Solution) Neighbors(t puzzle.Towers) []puzzle.Towers {
	var neighbors []puzzle.Towers
	for from := range puzzle.Peg(3) {
		if len(t[from]) == 0 {
			continue
		}
		for to := range puzzle.Peg(3) {
			if m := (puzzle.Move{Disk: top(t[from]), From: from, To: to}); s.Legal(t, m) {
				next := clone(t)
				play(&next, m)
				neighbors = append(neighbors, next)
			}
		}
	}
	return neighbors
}

func clone(t puzzle.Towers) puzzle.Towers {
	return puzzle.Towers{slices.Clone(t[0]), slices.Clone(t[1]), slices.Clone(t[2])}
}

func play(t *puzzle.Towers, m puzzle.Move) {
	t[m.From] = t[m.From][:len(t[m.From])-1]
	t[m.To] = append(t[m.To], m.Disk)
}

// States gives each disk each peg. The disks on a peg have only one legal order,
// so every choice of pegs is exactly one state.
func (Solution) States(n int) []puzzle.Towers {
	states := []puzzle.Towers{{}}
	for disk := n; disk >= 1; disk-- {
		var grown []puzzle.Towers
		for _, state := range states {
			for peg := range state {
				next := clone(state)
				next[peg] = append(next[peg], disk)
				grown = append(grown, next)
			}
		}
		states = grown
	}
	return states
}
