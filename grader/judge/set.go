// Package judge holds the inputs and the ways of judging that several exercises share.
package judge

import (
	"slices"

	"hanoikit/grader"
	"hanoikit/grader/plain"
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
