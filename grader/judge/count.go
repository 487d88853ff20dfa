package judge

import (
	"slices"

	"hanoikit/grader"
)

const (
	hintXOR = "In Go, ^ is exclusive or, not a power: 2^3 is 1. Shift with <<, or multiply in a loop."
	// A float64 holds 53 bits, so rounding starts near this size, and starts small.
	roundingFrom = 50
	roundingBy   = 8
	hintFloat    = "The answer is very nearly right. math.Pow and float64 keep only 53 bits: count in uint64 throughout."
	hintOverflow = "Smaller sizes are right, so suspect overflow: keep every step in uint64, and below the largest value that it holds."
)

// Counting returns the trial of a count that doubles with the size, on the sizes
// from first to last.
func Counting(first, last int, verdict func(size int, got uint64, key grader.Key) *grader.Fault) grader.Trial {
	return grader.Property[int, uint64]{Inputs: Sizes(first, last), Judge: verdict, Probes: Sizes(8, 15)(nil), Recognize: notGrowing}
}

// notGrowing recognises ^ written for a power: counts that should double wander
// up and down among the small numbers instead.
func notGrowing(counts []uint64) string {
	if slices.Max(counts) < 256 && !slices.IsSorted(counts) {
		return hintXOR
	}
	return ""
}

// Count judges a number that is too large to search for.
func Count(size int, got uint64, key grader.Key) *grader.Fault {
	if key(got) {
		return nil
	}
	fault := grader.Wrong.Faultf("%d is not the right number.", got)
	for off := uint64(1); off <= roundingBy && size >= roundingFrom && size < 63; off++ {
		if key(got+off) || key(got-off) {
			return fault.Hinting(hintFloat)
		}
	}
	if size >= 31 && size <= 34 || size >= 63 {
		return fault.Hinting(hintOverflow)
	}
	return fault
}
