// Package stats is your work on a little statistics, in floating point.
//
// Each method starts as a stub. Replace its panic with your answer, from the top
// down, and see how you are doing with:
//
//	go test ./exercises/stats
//
// You may add files and helpers, and import the standard library and your other
// exercises. The handouts are in the folder handouts.
package stats

import "basics/tasks"

// Solution holds your answers. You may give it fields; its zero value is used.
type Solution struct{}

// Mean returns the average of xs, or tasks.ErrEmpty if there are none.
//
//	Mean(1, 2) = 1.5
func (s Solution) Mean(xs ...float64) (float64, error) {
	panic(tasks.ErrTODO)
}

// Scale returns xs moved and stretched so that the least is 0 and the greatest 1.
// If they are all equal, each is NaN.
//
//	Scale({2, 3, 6}) = {0, 0.25, 1}
func (s Solution) Scale(xs []float64) []float64 {
	panic(tasks.ErrTODO)
}
