package hanoi

import (
	"slices"

	"hanoikit/grader"
	"hanoikit/grader/judge"
	"hanoikit/grader/rules"
	"hanoikit/puzzle"
)

func judgeCircuit(n int, moves []puzzle.Move, _ grader.Key) *grader.Fault {
	home := rules.Tower(n, 0)
	way, fault := replay(home, moves)
	if fault != nil {
		return fault.Hinting(misnumbered(home, home, moves))
	}
	states := rules.HanoiGraph(n).States
	first, again := judge.FirstRepeat(way.States)
	switch {
	case again == len(states) && first == 0 && len(moves) == again:
		return nil
	case again == len(states) && first == 0:
		return grader.TooLong.Faultf("the circuit is legal, but too long: it is complete after move %d, and goes on.", again)
	case again > 0 && first > 0:
		return grader.Wrong.Faultf("move %d returns to the state after move %d.", again, first).
			Showing(draw(way.States[again], 0, "visited twice"))
	case len(way.States) == len(states) && again == 0:
		return grader.Unfinished.Faultf("the circuit is unfinished: it visits every state, but does not return to the first.").
			Showing(draw(way.End(), 0, "at the end"))
	}
	visited := way.States
	if again > 0 {
		visited = visited[:again]
	}
	missed := states[slices.IndexFunc(states, func(state rules.Placement) bool { return !slices.Contains(visited, state) })]
	return grader.Unfinished.Faultf("the circuit is unfinished: it stops, or comes home, after only %d of the %d states.", len(visited), len(states)).
		Showing(draw(missed, 0, "not visited"))
}
