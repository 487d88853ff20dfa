package hanoing

import (
	"math/rand/v2"
	"strings"

	"hanoikit/grader"
	"hanoikit/grader/judge"
	"hanoikit/grader/rules"
	"hanoikit/puzzle"
)

// orders are the six orders of the colours.
var orders = []string{"WRB", "WBR", "RWB", "RBW", "BWR", "BRW"}

func anyRow(r *rand.Rand, n int) puzzle.Row { return judge.Word[puzzle.Row](r, rules.Colours, n) }

func run(colour string, n int) puzzle.Row { return judge.Cycle[puzzle.Row](colour, n) }

// family returns rows in which each square in turn is the one that may change.
// A random row would almost never let a late square change.
func family(n int) []puzzle.Row {
	fixed := grader.Fixed("hanoing family")
	var rows []puzzle.Row
	for square := 2; square <= n; square++ {
		for i, order := range orders {
			if square == n || n == 20 || (square+i+n)%3 == 0 {
				rows = append(rows, run(order[:1], square-1)+run(order[1:2], 1)+anyRow(fixed, n-square))
			}
		}
	}
	for _, order := range orders {
		rows = append(rows, run(order[:1], n-2)+puzzle.Row(order[1:]), puzzle.Row(order[:1])+run(order[1:2], n-2)+puzzle.Row(order[2:]))
	}
	return rows
}

var allRows = judge.Space[puzzle.Row]{Smallest: 1, Alphabet: rules.Colours, Graph: rules.RowGraph, Family: family}

// unsolvedUpTo leaves out the rows of one colour, which are an edge case.
func unsolvedUpTo(whole, largest int) func(*rand.Rand) []puzzle.Row {
	return judge.Except(allRows.UpTo(whole, largest), rules.IsSolved)
}

// clicks tries every square of short rows, and of longer ones the squares that
// may change, those beside them, and those at the ends. The script asks about
// squares that do not exist.
func clicks(r *rand.Rand) []click {
	var inputs []click
	for _, row := range unsolvedUpTo(6, 20)(r) {
		n := len(row)
		squares := judge.Sizes(1, n)(nil)
		if n > 6 {
			free := n - len(strings.TrimLeft(string(row), string(row[:1]))) + 1
			squares = []int{1, free - 1, free, min(free+1, n), n}
		}
		for _, square := range squares {
			inputs = append(inputs, click{row, square})
		}
	}
	return inputs
}

func largeRows(r *rand.Rand) []puzzle.Row {
	fixed := grader.Fixed("hanoing large rows")
	rows := judge.Each(6, 12, func(n int) (rows []puzzle.Row) {
		for _, order := range orders {
			rows = append(rows, run(order[:1], n-1)+run(order[1:2], 1), anyRow(fixed, n-2)+puzzle.Row(order[:2]))
		}
		order := orders[n%len(orders)]
		return append(rows, run(order, n), run(order[:2], n), anyRow(fixed, n-3)+run(order[:1], 3), run(order[:1], 1)+run(order[1:2], n-1))
	})
	for _, n := range []int{9, 10, 11, 12, 12, 12} {
		rows = append(rows, anyRow(r, n-2)+puzzle.Row(orders[r.IntN(len(orders))][:2]))
	}
	return rows
}
