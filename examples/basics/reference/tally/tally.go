// Package tally is a model solution.
package tally

// Solution implements tasks.Tally.
type Solution struct{}

// Count ranges over the string, which yields runes.
func (Solution) Count(s string) map[rune]int {
	counts := map[rune]int{}
	for _, r := range s {
		counts[r]++
	}
	return counts
}

// Commonest starts again whenever it meets a greater count.
func (Solution) Commonest(counts map[string]uint) (keys []string) {
	var most uint
	for key, count := range counts {
		if count > most {
			most, keys = count, nil
		}
		if count == most {
			keys = append(keys, key)
		}
	}
	return keys
}
