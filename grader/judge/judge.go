// Package judge holds the ways of judging that several exercises share.
package judge

import (
	"slices"

	"hanoikit/grader"
	"hanoikit/grader/picture"
	"hanoikit/grader/plain"
	"hanoikit/grader/search"
)

// A Set judges a list that should hold certain states, once each, in any order.
type Set[S comparable] struct {
	Want []S
	Name func(S) string
	// Objection says, in words that follow "it", why a state does not belong.
	Objection func(S) string
}

// Judge names the first state that is foreign, repeated or missing.
func (s Set[S]) Judge(got []S) *grader.Fault {
	seen := make(map[S]bool, len(s.Want))
	for _, state := range s.Want {
		seen[state] = false
	}
	for _, state := range got {
		repeated, wanted := seen[state]
		if !wanted {
			return grader.Illegal.Faultf("%s does not belong in the list: it %s.", plain.Cut(s.Name(state), 100), s.Objection(state))
		}
		if repeated {
			return grader.Wrong.Faultf("%s is listed twice.", s.Name(state))
		}
		seen[state] = true
	}
	if i := slices.IndexFunc(s.Want, func(state S) bool { return !seen[state] }); i >= 0 {
		return grader.Unfinished.Faultf("%s is missing.", s.Name(s.Want[i]))
	}
	return nil
}

// A Walk is the states of a legal way to a goal, starting state first.
type Walk[S comparable] struct {
	States []S
	Step   string // what a step is called, as "move"
	Draw   func(before, after S) picture.Picture
}

// ShortestBySearch judges the walk's length, and names its first wasted step.
func (w Walk[S]) ShortestBySearch(distances search.Distances[S]) *grader.Fault {
	step := distances.FirstDetour(w.States)
	if step == 0 {
		return nil
	}
	drawing := w.Draw(w.States[step-1], w.States[step])
	drawing.Caption = "before that " + w.Step
	return grader.TooLong.Faultf("the way is legal, but too long: %s, where %d would do. No shortest way makes %s %d.",
		plain.Count(len(w.States)-1, w.Step), distances.From(w.States[0]), w.Step, step).Showing(drawing)
}

// ShortestByKey judges the walk's length where search cannot. The answer that
// the walk was read from has the given length.
func (w Walk[S]) ShortestByKey(length int, key grader.Key) *grader.Fault {
	if key(uint64(length)) {
		return nil
	}
	fault := grader.TooLong.Faultf("the way is legal, but too long: there is one of fewer than %s.", plain.Count(len(w.States)-1, w.Step))
	if first, again := FirstRepeat(w.States); again > 0 {
		fault = grader.TooLong.Faultf("%s The state after %s %d is the one after %[2]s %[4]d again.", fault.Message, w.Step, again, first)
	}
	return fault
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

// Difference returns the first place, from 1, where two states differ, or 0.
func Difference[S ~string](a, b S) int {
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			return i + 1
		}
	}
	return 0
}

// Map returns the result of f for each item.
func Map[A, B any](items []A, f func(A) B) []B {
	mapped := make([]B, len(items))
	for i, item := range items {
		mapped[i] = f(item)
	}
	return mapped
}

// Backwards returns a reversed copy.
func Backwards[T any](items []T) []T {
	reversed := slices.Clone(items)
	slices.Reverse(reversed)
	return reversed
}
