package judge

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"hanoikit/grader/search"
)

// Sizes returns inputs that are the sizes from first to last.
func Sizes(first, last int) func(*rand.Rand) []int {
	return func(*rand.Rand) []int { return Each(first, last, func(n int) []int { return []int{n} }) }
}

// Each joins the inputs of the sizes from first to last.
func Each[T any](first, last int, ofSize func(n int) []T) []T {
	var inputs []T
	for n := first; n <= last; n++ {
		inputs = append(inputs, ofSize(n)...)
	}
	return inputs
}

// Every returns every state of the sizes from first to last, smallest first.
func Every[S ~string](first, last int, graph func(n int) *search.Graph[S]) []S {
	return Each(first, last, func(n int) []S { return graph(n).States })
}

// Word returns n characters drawn from an alphabet.
func Word[S ~string](r *rand.Rand, alphabet string, n int) S {
	word := make([]byte, n)
	for i := range word {
		word[i] = alphabet[r.IntN(len(alphabet))]
	}
	return S(word)
}

// Cycle returns n characters that repeat a pattern.
func Cycle[S ~string](pattern string, n int) S { return S(strings.Repeat(pattern, n)[:n]) }

// Nowhere returns numbers outside first..last: the nearest, the farthest, and
// some that a narrowing conversion or a remainder would bring inside.
func Nowhere(first, last int) []int {
	wide := int64(1)<<32 + int64(first) // an int may be too small for it
	numbers := []int{first - 1, last + 1, first - 2, last + 2, first - 3, last + 3, 256 + first, 1<<16 + first, int(wide), math.MaxInt, math.MinInt}
	return slices.DeleteFunc(numbers, func(n int) bool { return n >= first && n <= last })
}
