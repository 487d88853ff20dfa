package hanoing

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"hanoikit/grader"
	"hanoikit/grader/judge"
	"hanoikit/grader/picture"
	"hanoikit/grader/rules"
	"hanoikit/grader/search"
	"hanoikit/puzzle"
)

const (
	hintFixedColour = "This way heads for one fixed colour, and another is nearer. Any colour will do: stop at the first row that is all one."
	hintLastColour  = "This is the best way to the last square's colour. With clicks another colour can be nearer, although the last square must then change."
	hintReversible  = "This would work if a click could turn square 1 either way, but clicks are not reversible: " +
		"it goes W, R, B, so a step against the cycle takes two clicks."
)

type walk = judge.Walk[puzzle.Row]

func shortestBySearch(way walk, _ grader.Key) *grader.Fault {
	return shortestIn(rules.RowGraph(len(way.Start())), way)
}

func shortestByKey(way walk, key grader.Key) *grader.Fault {
	start, end := way.Start(), way.End()
	fault := judge.ShortestByKey(way, key)
	if start[len(start)-1] != end[0] {
		fault.Hinting(hintFixedColour)
	}
	return fault
}

func shortestIn(graph *search.Graph[puzzle.Row], way walk) *grader.Fault {
	start, end := way.Start(), way.End()
	fault := judge.ShortestBySearch(way, graph.To(rules.SolvedRows(len(start))...))
	switch {
	case fault == nil || graph.To(end).FirstDetour(way.States) != 0:
		return fault
	case start[len(start)-1] == end[0]:
		return fault.Hinting(hintLastColour)
	default:
		return fault.Hinting(hintFixedColour)
	}
}

func startWalk(start puzzle.Row, step string) walk {
	return walk{States: []puzzle.Row{start}, Step: step, Draw: picture.OfRow}
}

func finished(way walk) *grader.Fault {
	end := way.End()
	if rules.IsSolved(end) {
		return nil
	}
	return grader.Unfinished.Faultf("the way is legal, but unfinished: after %s the row is %s, not one colour.",
		way.Length(), quoted(end)).Showing(picture.OfRow(end, 0, "at the end"))
}

func solving(inputs func(*rand.Rand) []puzzle.Row, length judge.Measure[puzzle.Row]) grader.Trial {
	return grader.Property[puzzle.Row, []puzzle.Row]{
		Inputs: inputs,
		Judge: func(start puzzle.Row, rows []puzzle.Row, key grader.Key) *grader.Fault {
			way := startWalk(start, "change")
			for i, row := range rows {
				objection, square := rules.RowObjection(way.States[i], row)
				if objection == "" {
					way.States = append(way.States, row)
					continue
				}
				fault := grader.Illegal.Faultf("change %d, to %s, is illegal: it %s.", i+1, quoted(row), objection)
				if i == 0 && row == start {
					fault.Hinting("List the row after each change. The row that you were given is not in the list.")
				}
				return fault.Showing(picture.OfRow(way.States[i], square, fmt.Sprintf("before change %d", i+1)))
			}
			if fault := finished(way); fault != nil {
				return fault
			}
			return length(way, key)
		},
	}
}

func fewestClicks(way walk, _ grader.Key) *grader.Fault {
	return shortestIn(rules.ClickGraph(len(way.Start())), way)
}

func clicking(inputs func(*rand.Rand) []puzzle.Row, length judge.Measure[puzzle.Row]) grader.Trial {
	return grader.Property[puzzle.Row, []int]{
		Inputs: inputs,
		Judge: func(start puzzle.Row, squares []int, key grader.Key) *grader.Fault {
			way := startWalk(start, "click")
			for i, square := range squares {
				if square < 1 || square > len(start) {
					return grader.Illegal.Faultf("click %d is illegal: there is no square %d.", i+1, square).
						Hinting(hintFromOne).Showing(picture.OfRow(way.States[i], 0, fmt.Sprintf("before click %d", i+1)))
				}
				way.States = append(way.States, rules.ClickRow(way.States[i], square))
			}
			fault := finished(way)
			switch {
			case fault != nil && solvesIfReversible(start, squares):
				return fault.Hinting(hintReversible)
			case fault != nil:
				return fault
			default:
				return length(way, key)
			}
		},
	}
}

// solvesIfReversible reports whether the squares are those of an abstract solution.
func solvesIfReversible(start puzzle.Row, squares []int) bool {
	rows := []puzzle.Row{start}
	for _, square := range squares {
		var reached []puzzle.Row
		for _, row := range rows {
			for _, next := range rules.NextRows(row) {
				if rules.Difference(row, next) == square && !slices.Contains(reached, next) {
					reached = append(reached, next)
				}
			}
		}
		rows = reached
	}
	return slices.ContainsFunc(rows, rules.IsSolved)
}
