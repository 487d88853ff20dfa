package solve

import (
	"hanoikit/grader/board"
	"hanoikit/grader/rules"
	"hanoikit/puzzle"
	"hanoikit/reference/hanoi"
	"hanoikit/reference/hanoing"
	"hanoikit/reference/rings"
)

// FirstMove returns the state after the first move of the model solution.
func FirstMove(p board.Puzzle, state string) string {
	switch p {
	case board.Hanoi:
		at := rules.Placement(state)
		return string(at.After(hanoi.Solution{}.Gather(at.Towers(), 1)[0]))
	case board.Hanoing:
		return string(hanoing.Solution{}.Solve(puzzle.Row(state))[0])
	case board.Clicks:
		return string(rules.ClickRow(puzzle.Row(state), hanoing.Solution{}.SolveClicks(puzzle.Row(state))[0]))
	default:
		return string(rules.ClickRing(puzzle.Rings(state), rings.Solution{}.Solve(puzzle.Rings(state))[0]))
	}
}
