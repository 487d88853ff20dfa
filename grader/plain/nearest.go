package plain

import (
	"slices"
	"strings"
)

// Nearest returns the candidate that is the fewest edits from word.
func Nearest(word string, candidates []string) string {
	word = strings.ToLower(word)
	return slices.MinFunc(candidates, func(a, b string) int {
		return edits(word, strings.ToLower(a)) - edits(word, strings.ToLower(b))
	})
}

func edits(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
