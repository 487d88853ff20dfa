package plain

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Nearest returns the candidate that is the fewest edits from word.
func Nearest(word string, candidates []string) string {
	edits := func(candidate string) int {
		return levenshtein.ComputeDistance(strings.ToLower(word), strings.ToLower(candidate))
	}
	return slices.MinFunc(candidates, func(a, b string) int { return edits(a) - edits(b) })
}
