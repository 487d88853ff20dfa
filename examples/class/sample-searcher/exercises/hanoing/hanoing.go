// A sample submission, invented for examples/class. Written by go generate.

// Package hanoing is the model solution of the Hanoing puzzle.
//
// Read square k as disk k and its colour as its peg, and "no square to its left
// has that colour" becomes "no smaller disk is on that peg". It is Hanoi.
package hanoing

import (
	"strings"

	"hanoikit/puzzle"
)

// Solution implements [puzzle.Hanoing].
type Solution struct{}

// cycle is the colours in the order of a click.
const cycle = "WRB"

func after(colour byte) byte { return cycle[(strings.IndexByte(cycle, colour)+1)%3] }

// third returns the colour that is neither a nor b.
func third(a, b byte) byte { return 'W' + 'R' + 'B' - a - b }

// changes returns the rows that changing one square can give, in the order of
// the cycle.
func changes(r puzzle.Row, square int) []puzzle.Row {
	left, colour := string(r[:square-1]), r[square-1]
	if strings.IndexByte(left, colour) >= 0 {
		return nil
	}
	var rows []puzzle.Row
	for next := after(colour); next != colour; next = after(next) {
		if strings.IndexByte(left, next) < 0 {
			rows = append(rows, puzzle.Row(left+string(next))+r[square:])
		}
	}
	return rows
}

// Neighbors collects the changes of every square.
func (Solution) Neighbors(r puzzle.Row) []puzzle.Row {
	var rows []puzzle.Row
	for square := 1; square <= len(r); square++ {
		rows = append(rows, changes(r, square)...)
	}
	return rows
}

// Click takes the first change that the square has.
func (Solution) Click(r puzzle.Row, square int) puzzle.Row {
	if square < 1 || square > len(r) {
		return r
	}
	if rows := changes(r, square); len(rows) > 0 {
		return rows[0]
	}
	return r
}

// ToTowers puts disk k on the peg of square k's colour.
func (Solution) ToTowers(r puzzle.Row) puzzle.Towers {
	var t puzzle.Towers
	for disk := len(r); disk >= 1; disk-- {
		peg := strings.IndexByte(cycle, r[disk-1])
		t[peg] = append(t[peg], disk)
	}
	return t
}

// Solve is Hanoi's Gather, to the last square's colour. Changing that square
// would leave the others a whole tower to carry, and nothing costs them more.
func (Solution) Solve(r puzzle.Row) []puzzle.Row {
	var rows []puzzle.Row
	squares := []byte(r)
	// paint gives the first n squares one colour.
	var paint func(n int, colour byte)
	paint = func(n int, colour byte) {
		if n == 0 {
			return
		}
		if squares[n-1] != colour {
			paint(n-1, third(squares[n-1], colour))
			squares[n-1] = colour
			rows = append(rows, puzzle.Row(squares))
		}
		paint(n-1, colour)
	}
	paint(len(r), r[len(r)-1])
	return rows
}

// WorstCase is the cost of carrying a tower of all the squares but the last.
func (Solution) WorstCase(n int) uint64 { return 1<<(n-1) - 1 }
