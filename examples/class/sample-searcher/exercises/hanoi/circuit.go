// A sample submission, invented for examples/class. Written by go generate.

package hanoi

import (
	"slices"

	"hanoikit/puzzle"
)

// Circuit takes the largest disk round the three pegs. While it rests on one, the
// smaller disks tour all their states between the other two, which leaves them
// clear of its next move.
func (Solution) Circuit(n int) []puzzle.Move {
	var moves []puzzle.Move
	for peg := range puzzle.Peg(3) {
		next, previous := (peg+1)%3, (peg+2)%3
		moves = tour(moves, n-1, next, previous)
		moves = append(moves, puzzle.Move{Disk: n, From: peg, To: next})
	}
	// Half way through the first tour every disk is on peg 0. Begin there.
	start := (len(moves)/3 - 1) / 2
	return slices.Concat(moves[start:], moves[:start])
}

// tour appends a way from one tower to another through every state of n disks.
// The largest disk rests on each peg in turn, and each time the rest make a tour.
func tour(moves []puzzle.Move, n int, from, to puzzle.Peg) []puzzle.Move {
	if n == 0 {
		return moves
	}
	via := third(from, to)
	moves = tour(moves, n-1, from, to)
	moves = append(moves, puzzle.Move{Disk: n, From: from, To: via})
	moves = tour(moves, n-1, to, from)
	moves = append(moves, puzzle.Move{Disk: n, From: via, To: to})
	return tour(moves, n-1, from, to)
}
