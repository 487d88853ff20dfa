package hanoi

import (
	"slices"

	"hanoikit/grader"
	"hanoikit/grader/judge"
	"hanoikit/grader/literal"
	"hanoikit/grader/plain"
	"hanoikit/grader/rules"
	"hanoikit/puzzle"
)

const searchedTower = 6

func judgeMoveCount(n int, got uint64, key grader.Key) *grader.Fault {
	if n > searchedTower {
		return judge.Count(n, got, key)
	}
	if want := rules.HanoiGraph(n).To(rules.Tower(n, 1)).From(rules.Tower(n, 0)); got != uint64(want) {
		return grader.Wrong.Faultf("the answer is %d, but h(%d) is %d.", got, n, want)
	}
	return nil
}

type attempt struct {
	T puzzle.Towers
	M puzzle.Move
}

func judgeLegal(in attempt, got bool, _ grader.Key) *grader.Fault {
	state := placed(in.T)
	objection := state.Objection(in.M)
	switch {
	case got == (objection == ""):
		return nil
	case got:
		return grader.Wrong.Faultf("the answer is true, but the move %s.", objection).Showing(draw(state, in.M.Disk, ""))
	default:
		return grader.Wrong.Faultf("the answer is false, but the move is legal.").Showing(draw(state, in.M.Disk, ""))
	}
}

// placeAll converts a student's states, or names the first that is not legal.
func placeAll(states []puzzle.Towers, n int) ([]rules.Placement, *grader.Fault) {
	placements := make([]rules.Placement, len(states))
	for i, state := range states {
		var flaw string
		if placements[i], flaw = rules.Place(state, n); flaw != "" {
			return nil, grader.Illegal.Faultf("item %d, %s, is not a state of %s: %s.",
				i+1, plain.Cut(literal.Of(state), 100), plain.Count(n, "disk"), flaw).Hinting(malformed(state, n))
		}
	}
	return placements, nil
}

func name(p rules.Placement) string { return literal.Of(p.Towers()) }

func judgeNeighbors(t puzzle.Towers, got []puzzle.Towers, _ grader.Key) *grader.Fault {
	state := placed(t)
	neighbors, fault := placeAll(got, len(state))
	if fault == nil {
		fault = judge.Set[rules.Placement]{Want: state.Next(), Name: name, Objection: func(next rules.Placement) string {
			return stepObjection(state, next)
		}}.Judge(neighbors)
	}
	return fault.Showing(draw(state, 0, "the state given"))
}

// stepObjection says why next is not one move from state, or returns "".
func stepObjection(state, next rules.Placement) string {
	disk, objection := rules.OneChange(state, next, "012", "disk")
	if objection != "" {
		return objection
	}
	return state.Objection(puzzle.Move{Disk: disk, From: state.Peg(disk), To: next.Peg(disk)})
}

func judgeEdgeCount(t puzzle.Towers, got []puzzle.Towers, _ grader.Key) *grader.Fault {
	state := placed(t)
	neighbors, fault := placeAll(got, len(state))
	slices.Sort(neighbors)
	if different, edges := len(slices.Compact(neighbors)), len(state.Moves()); fault == nil && (different != edges || len(got) != edges) {
		fault = grader.Wrong.Faultf("this state has %s in the graph, but the list has %s, %d of them different.",
			plain.Count(edges, "edge"), plain.Count(len(got), "state"), different)
	}
	return fault.Showing(draw(state, 0, "the state given"))
}

func judgeStates(n int, got []puzzle.Towers, _ grader.Key) *grader.Fault {
	states, fault := placeAll(got, n)
	if fault != nil {
		return fault
	}
	want := rules.HanoiGraph(n).States
	fault = judge.Set[rules.Placement]{Want: want, Name: name}.Judge(states)
	if len(states) == len(want) {
		fault.Hinting(hintShared)
	}
	return fault
}
