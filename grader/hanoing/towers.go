package hanoing

import (
	"math/rand/v2"
	"slices"

	"hanoikit/grader"
	"hanoikit/grader/literal"
	"hanoikit/grader/picture"
	"hanoikit/grader/plain"
	"hanoikit/grader/rules"
	"hanoikit/puzzle"
)

// mapping judges ToTowers. The two graphs have as many states and as many edges
// as each other, so a one-to-one map that keeps every edge is an isomorphism.
func mapping(inputs func(*rand.Rand) []puzzle.Row, keepsEdges bool) grader.Trial {
	return grader.Property[puzzle.Row, puzzle.Towers]{
		Inputs: inputs,
		NewJudge: func() func(puzzle.Row, puzzle.Towers, grader.Key) *grader.Fault {
			m := partialMap{keepsEdges, map[puzzle.Row]rules.Placement{}, map[rules.Placement]puzzle.Row{}}
			return m.extend
		},
	}
}

// A partialMap is what a student's ToTowers has said so far.
type partialMap struct {
	keepsEdges bool
	states     map[puzzle.Row]rules.Placement
	rows       map[rules.Placement]puzzle.Row
}

func (m partialMap) extend(row puzzle.Row, got puzzle.Towers, _ grader.Key) *grader.Fault {
	state, flaw := rules.Place(got, len(row))
	if flaw != "" {
		return grader.Illegal.Faultf("the answer is not a state of %s: %s.", plain.Count(len(row), "disk"), flaw).
			Hinting("A state holds the disks 1 to n, and each peg lists its own bottom first, from the largest to the smallest.")
	}
	if earlier, known := m.states[row]; known && earlier != state {
		return grader.Wrong.Faultf("the same row gave %s before.", literal.Of(earlier.Towers())).
			Hinting("A second call differs from the first. Choose one pairing of colours with pegs, and keep to it.")
	}
	if other, taken := m.rows[state]; taken && other != row {
		return grader.Wrong.Faultf("the row %s gives the same state.", quoted(other))
	}
	for _, next := range rules.NextRows(row) {
		if nextState, known := m.states[next]; m.keepsEdges && known && !slices.Contains(state.Next(), nextState) {
			_, square := rules.RowObjection(row, next)
			return grader.Wrong.Faultf("the row %s is one change away, but its state %s is not one move from %s.",
				quoted(next), literal.Of(nextState.Towers()), literal.Of(got)).Showing(picture.OfRow(row, square, "the square that changes"))
		}
	}
	m.states[row], m.rows[state] = state, row
	return nil
}
