package judge

import (
	"hanoikit/grader"
	"hanoikit/grader/picture"
	"hanoikit/grader/plain"
	"hanoikit/grader/search"
)

// HintBackwards is for a way that would be right if it were reversed.
const HintBackwards = "The moves are right, but the last comes first. A way traced back from the goal must be reversed."

// A Walk is the states of a legal way, starting state first.
type Walk[S ~string] struct {
	States []S
	Step   string // what a step is called, as "move"
	Draw   func(state S, mark int, caption string) picture.Picture
}

// Start returns the first state.
func (w Walk[S]) Start() S { return w.States[0] }

// End returns the last state.
func (w Walk[S]) End() S { return w.States[w.Steps()] }

// Steps returns the walk's length.
func (w Walk[S]) Steps() int { return len(w.States) - 1 }

// Length returns the walk's length in words, as "3 moves".
func (w Walk[S]) Length() string { return plain.Count(w.Steps(), w.Step) }

// A Measure judges the length of a walk that reaches its goal.
type Measure[S ~string] func(Walk[S], grader.Key) *grader.Fault

// AnyLength is the Measure that every walk passes.
func AnyLength[S ~string](Walk[S], grader.Key) *grader.Fault { return nil }

// ShortestByKey is the Measure for sizes that search cannot reach.
func ShortestByKey[S ~string](w Walk[S], key grader.Key) *grader.Fault {
	if key(uint64(w.Steps())) {
		return nil
	}
	fault := grader.TooLong.Faultf("the way is legal, but too long: there is one of fewer than %s.", w.Length())
	if first, again := FirstRepeat(w.States); again > 0 {
		fault = grader.TooLong.Faultf("%s The state after %s %d is the one after %[2]s %[4]d again.", fault.Message, w.Step, again, first)
	}
	return fault
}

// ShortestBySearch judges a walk's length, and names its first wasted step.
func ShortestBySearch[S ~string](w Walk[S], distances search.Distances[S]) *grader.Fault {
	step := distances.FirstDetour(w.States)
	if step == 0 {
		return nil
	}
	before, after := w.States[step-1], w.States[step]
	return grader.TooLong.Faultf("the way is legal, but too long: %s, where %d would do. No shortest way makes %s %d.",
		w.Length(), distances.From(w.Start()), w.Step, step).Showing(w.Draw(before, search.Difference(before, after), "before that "+w.Step))
}

// FirstRepeat returns the two places of the first state to come twice, or 0, 0.
func FirstRepeat[S comparable](states []S) (first, again int) {
	seen := make(map[S]int, len(states))
	for i, state := range states {
		if earlier, ok := seen[state]; ok {
			return earlier, i
		}
		seen[state] = i
	}
	return 0, 0
}
