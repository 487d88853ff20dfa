// Package stats is a sample submission, with a mistake in it.
package stats

import (
	"slices"

	"basics/tasks"
)

type Solution struct{}

func (Solution) Mean(xs ...float64) (mean float64, err error) {
	if len(xs) == 0 {
		return mean, tasks.ErrEmpty
	}
	for _, x := range xs {
		mean += x
	}
	return mean / float64(len(xs)), nil
}

func (Solution) Scale(xs []float64) (scaled []float64) {
	if len(xs) == 0 {
		return nil
	}
	least, greatest := slices.Min(xs), slices.Max(xs)
	for _, x := range xs {
		scaled = append(scaled, (x-least)/greatest)
	}
	return scaled
}
