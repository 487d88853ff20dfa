// Package tally is a sample submission, with a mistake in it.
package tally

type Solution struct{}

func (Solution) Count(s string) map[rune]int {
	counts := map[rune]int{}
	for i := range len(s) {
		counts[rune(s[i])]++
	}
	return counts
}

func (Solution) Commonest(counts map[string]uint) (keys []string) {
	for key, count := range counts {
		if count > 0 {
			keys = append(keys, key)
		}
	}
	return keys
}
