// Package gradebook turns scores into final marks with the instructor's roster and
// adjustments, and carries them into sheets. It never changes a file that it reads.
package gradebook

import (
	"math"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// spellings are ever looser ways to compare ids.
var spellings = []func(string) string{
	func(id string) string { return id },
	norm.NFC.String,
	func(id string) string { return strings.ToLower(norm.NFC.String(id)) },
	// Spreadsheets drop the zeros in front of a number, and add one behind.
	func(id string) string {
		if digits := strings.TrimSuffix(id, ".0"); digits != "" && strings.Trim(digits, "0123456789") == "" {
			return "0" + strings.TrimLeft(digits, "0")
		}
		return ""
	},
}

// match pairs people on two lists, each known by one or more ids, the main one
// first. It returns the index in b of each of a, or -1. Stricter spellings and
// main ids come first, and an id that fits several people pairs none.
func match(a, b [][]string) []int {
	pairs := slices.Repeat([]int{-1}, len(a))
	taken := make([]bool, len(b))
	for _, spell := range spellings {
		for _, most := range []int{1, math.MaxInt} {
			owners := func(people [][]string, free func(int) bool) map[string][]int {
				index := map[string][]int{}
				for i, ids := range people {
					for _, id := range ids[:min(most, len(ids))] {
						if key := spell(id); key != "" && free(i) && !slices.Contains(index[key], i) {
							index[key] = append(index[key], i)
						}
					}
				}
				return index
			}
			inA, inB := owners(a, func(i int) bool { return pairs[i] < 0 }), owners(b, func(j int) bool { return !taken[j] })
			for i, ids := range a {
				for _, id := range ids[:min(most, len(ids))] {
					if key := spell(id); pairs[i] < 0 && len(inA[key]) == 1 && len(inB[key]) == 1 && !taken[inB[key][0]] {
						pairs[i], taken[inB[key][0]] = inB[key][0], true
					}
				}
			}
		}
	}
	return pairs
}
