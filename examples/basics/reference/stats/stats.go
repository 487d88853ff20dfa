// Package stats is a model solution.
package stats

import (
	"slices"

	"basics/tasks"
)

// Solution implements tasks.Stats.
type Solution struct{}

// Mean sums, and then divides.
func (Solution) Mean(xs ...float64) (mean float64, err error) {
	if len(xs) == 0 {
		return mean, tasks.ErrEmpty
	}
	for _, x := range xs {
		mean += x
	}
	return mean / float64(len(xs)), nil
}

// Scale needs no case for equal numbers: 0/0 is NaN.
func (Solution) Scale(xs []float64) (scaled []float64) {
	if len(xs) == 0 {
		return nil
	}
	least, greatest := slices.Min(xs), slices.Max(xs)
	for _, x := range xs {
		scaled = append(scaled, (x-least)/(greatest-least))
	}
	return scaled
}
