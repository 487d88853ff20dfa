package hanoing

import (
	"slices"

	"hanoikit/grader"
	"hanoikit/grader/picture"
	"hanoikit/grader/rules"
	"hanoikit/grader/search"
	"hanoikit/puzzle"
)

// hardest returns the row farthest from any of goals, and how far that is.
func hardest(graph *search.Graph[puzzle.Row], goals ...puzzle.Row) (puzzle.Row, uint64) {
	distances := graph.To(goals...)
	row := slices.MaxFunc(graph.States, func(a, b puzzle.Row) int { return distances.From(a) - distances.From(b) })
	return row, uint64(distances.From(row))
}

// judgeWorst says which way an answer is wrong, but leaves the homework undone.
func judgeWorst(graph *search.Graph[puzzle.Row], n int, got uint64) *grader.Fault {
	row, want := hardest(graph, rules.SolvedRows(n)...)
	var fault *grader.Fault
	switch {
	case got < want:
		fault = grader.Wrong.Faultf("%d is too few: the row %s needs more.", got, quoted(row)).Showing(picture.OfRow(row, 0, ""))
	case got > want:
		fault = grader.Wrong.Faultf("%d is too many: every row of that length can be solved in fewer.", got)
	}
	if _, toWhite := hardest(graph, rules.SolvedRows(n)[0]); got == toWhite {
		fault.Hinting("That is the worst case for one fixed colour. Any colour will do, so each row counts only its nearest.")
	}
	return fault
}

func judgeWorstCase(n int, got uint64, _ grader.Key) *grader.Fault {
	return judgeWorst(rules.RowGraph(n), n, got)
}

func judgeWorstCaseClicks(n int, got uint64, _ grader.Key) *grader.Fault {
	fault := judgeWorst(rules.ClickGraph(n), n, got)
	if _, abstract := hardest(rules.RowGraph(n), rules.SolvedRows(n)...); got == abstract {
		fault.Hinting(hintReversible)
	}
	return fault
}
