// Package board lays out the graph of each puzzle in the plane.
package board

import (
	"math"
	"slices"
	"strings"

	"hanoikit/grader/rules"
	"hanoikit/puzzle"
)

// A Puzzle is one set of rules.
type Puzzle string

// The puzzles. Hanoing has two graphs, one for each rule.
const (
	Hanoi   Puzzle = "hanoi"
	Hanoing Puzzle = "hanoing"
	Clicks  Puzzle = "clicks"
	Rings   Puzzle = "rings"
)

// Puzzles lists the puzzles.
var Puzzles = []Puzzle{Hanoi, Hanoing, Clicks, Rings}

// A Board is the graph of one puzzle at one size. Neighbouring states are about
// one unit apart, and the box that holds them starts at the origin.
type Board struct {
	Puzzle        Puzzle
	Size          int
	Width, Height float64
	Nodes         []Node // the first is where the puzzle usually starts

	index map[string]int
}

// A Node is one state. For Hanoi, State is a rules.Placement.
type Node struct {
	State string
	X, Y  float64
	Goal  bool
	Next  []int
}

// Index returns the number of a state's node, or -1.
func (b *Board) Index(state string) int {
	if i, known := b.index[state]; known {
		return i
	}
	return -1
}

// Of returns the board of a puzzle with n disks, squares or rings, at least one.
func Of(p Puzzle, n int) *Board {
	b := &Board{Puzzle: p, Size: n, index: map[string]int{}}
	switch p {
	case Hanoi:
		fill(b, rules.HanoiGraph(n).States, rules.Placement.Next, []rules.Placement{rules.Tower(n, 1)}, triangle)
	case Rings:
		distances := rules.RingsGraph(n).To(rules.AllOff(n))
		fill(b, rules.RingsGraph(n).States, rules.NextRings, []puzzle.Rings{rules.AllOff(n)}, func(r puzzle.Rings) (x, y float64) {
			return winding(distances.From(r), 1<<((n+2)/2))
		})
	default:
		next := rules.NextRows
		if p == Clicks {
			next = rules.ClickedRows
		}
		fill(b, rules.RowGraph(n).States, next, rules.SolvedRows(n), func(r puzzle.Row) (x, y float64) { return triangle(Placement(r)) })
	}
	return b
}

// Placement returns the state of Hanoi that is drawn where a row is.
func Placement(r puzzle.Row) rules.Placement {
	return rules.Placement(strings.Map(func(colour rune) rune { return '0' + rune(strings.IndexRune(rules.Colours, colour)) }, string(r)))
}

func fill[S ~string](b *Board, states []S, next func(S) []S, goals []S, place func(S) (x, y float64)) {
	for i, state := range states {
		b.index[string(state)] = i
	}
	for _, state := range states {
		x, y := place(state)
		x, y = math.Round(x*1000)/1000, math.Round(y*1000)/1000
		b.Width, b.Height = max(b.Width, x), max(b.Height, y)
		node := Node{State: string(state), X: x, Y: y, Goal: slices.Contains(goals, state)}
		for _, neighbor := range next(state) {
			node.Next = append(node.Next, b.index[string(neighbor)])
		}
		b.Nodes = append(b.Nodes, node)
	}
}

// triangle places a state in Sierpinski's triangle. Each disk, from the largest,
// picks a corner; the other two then change places, so that the parts meet.
func triangle(p rules.Placement) (x, y float64) {
	corners := [3][2]float64{{0.5, 0}, {0, math.Sqrt(3) / 2}, {1, math.Sqrt(3) / 2}}
	for disk := len(p); disk >= 1; disk-- {
		peg := p.Peg(disk)
		x, y = 2*x+corners[peg][0], 2*y+corners[peg][1]
		corners[(peg+1)%3], corners[(peg+2)%3] = corners[(peg+2)%3], corners[(peg+1)%3]
	}
	return x, y
}

// winding folds a long line into rows.
func winding(along, perRow int) (x, y float64) {
	row, column := along/perRow, along%perRow
	if row%2 == 1 {
		column = perRow - 1 - column
	}
	return float64(column), float64(row)
}
