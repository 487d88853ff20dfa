package rules

import (
	"fmt"
	"strings"

	"hanoikit/grader/search"
)

// In every puzzle a state is a string, and a move changes one of its characters.

// Difference returns the first place, from 1, where two states differ, or 0.
func Difference[S ~string](a, b S) int { return search.Difference(a, b) }

// OneChange returns the one place, from 1, where next differs from s, or says
// why next is not s with one character changed to another of the alphabet.
func OneChange[S ~string](s, next S, alphabet, noun string) (place int, objection string) {
	if strings.Trim(string(next), alphabet) != "" {
		return 0, "holds a character that is not one of " + strings.Join(strings.Split(alphabet, ""), ", ")
	}
	if len(next) != len(s) {
		return 0, fmt.Sprintf("has length %d, not %d", len(next), len(s))
	}
	for i := range len(s) {
		if s[i] == next[i] {
			continue
		}
		if place != 0 {
			return place, fmt.Sprintf("changes %ss %d and %d at once", noun, place, i+1)
		}
		place = i + 1
	}
	if place == 0 {
		return 0, "changes nothing"
	}
	return place, ""
}

// replaced returns s with the character at a place, counted from 1, changed.
func replaced[S ~string](s S, place int, char byte) S {
	return s[:place-1] + S([]byte{char}) + s[place:]
}

// clicked returns the other states that a click on each place gives.
func clicked[S ~string](s S, click func(S, int) S) []S {
	var next []S
	for place := 1; place <= len(s); place++ {
		if after := click(s, place); after != s {
			next = append(next, after)
		}
	}
	return next
}
