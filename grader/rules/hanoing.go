package rules

import (
	"fmt"
	"strings"

	"hanoikit/grader/search"
	"hanoikit/puzzle"
)

// Colours are those of Hanoing, in the order of the click cycle.
const Colours = "WRB"

// RowGraph and ClickGraph return the graph of the rows of n squares, under the
// abstract rule and under the click rule.
var (
	RowGraph   = search.BySize(allWhite, NextRows)
	ClickGraph = search.BySize(allWhite, ClickedRows)
)

func allWhite(n int) puzzle.Row { return SolvedRows(n)[0] }

// SolvedRows returns the three rows of n squares that are one colour.
func SolvedRows(n int) []puzzle.Row {
	var rows []puzzle.Row
	for _, colour := range Colours {
		rows = append(rows, puzzle.Row(strings.Repeat(string(colour), n)))
	}
	return rows
}

// IsSolved reports whether a row is one colour.
func IsSolved(r puzzle.Row) bool { return strings.Count(string(r), string(r[:1])) == len(r) }

func toTheLeft(r puzzle.Row, square int, colour byte) bool {
	return strings.IndexByte(string(r[:square-1]), colour) >= 0
}

func mayBecome(r puzzle.Row, square int, colour byte) bool {
	return !toTheLeft(r, square, r[square-1]) && !toTheLeft(r, square, colour)
}

// NextRows returns the rows one abstract change away.
func NextRows(r puzzle.Row) []puzzle.Row {
	var next []puzzle.Row
	for square := 1; square <= len(r); square++ {
		for _, colour := range []byte(Colours) {
			if colour != r[square-1] && mayBecome(r, square, colour) {
				next = append(next, replaced(r, square, colour))
			}
		}
	}
	return next
}

// ClickRow returns the row after a click on a square.
func ClickRow(r puzzle.Row, square int) puzzle.Row {
	if square < 1 || square > len(r) {
		return r
	}
	now := strings.IndexByte(Colours, r[square-1])
	for turn := 1; turn < len(Colours); turn++ {
		if colour := Colours[(now+turn)%len(Colours)]; mayBecome(r, square, colour) {
			return replaced(r, square, colour)
		}
	}
	return r
}

// ClickedRows returns the other rows one click away.
func ClickedRows(r puzzle.Row) []puzzle.Row { return clicked(r, ClickRow) }

// RowObjection says why next is not one abstract change from r, in words that
// follow "it", and at which square. It returns "" if next is.
func RowObjection(r, next puzzle.Row) (objection string, square int) {
	square, objection = OneChange(r, next, Colours, "square")
	switch {
	case objection != "":
		return objection, square
	case toTheLeft(r, square, r[square-1]):
		return fmt.Sprintf("changes square %d, but a square to its left is %c too", square, r[square-1]), square
	case toTheLeft(r, square, next[square-1]):
		return fmt.Sprintf("turns square %d to %c, but a square to its left is %[2]c", square, next[square-1]), square
	default:
		return "", square
	}
}
