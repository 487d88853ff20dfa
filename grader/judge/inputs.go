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

// A Space is the states of one puzzle, as inputs.
type Space[S ~string] struct {
	Smallest int    // size
	Alphabet string // of its states
	Graph    func(n int) *search.Graph[S]
	// Family returns the hard states of a size that is too large to try whole.
	Family func(n int) []S
}

// UpTo returns every state up to one size, then the families up to another, and
// last one state of each of those sizes that differs from seed to seed.
func (s Space[S]) UpTo(whole, largest int) func(*rand.Rand) []S {
	return func(r *rand.Rand) []S {
		return slices.Concat(
			Every(s.Smallest, whole, s.Graph),
			Each(whole+1, largest, s.Family),
			Each(whole+1, largest, func(n int) []S { return []S{Word[S](r, s.Alphabet, n)} }))
	}
}

// Except returns inputs without an edge case. Only one check of a method asks each
// edge case, so that a student who misses it pays once.
func Except[T any](inputs func(*rand.Rand) []T, edge func(T) bool) func(*rand.Rand) []T {
	return func(r *rand.Rand) []T { return slices.DeleteFunc(slices.Clone(inputs(r)), edge) }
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

// Map returns the result of f for each item.
func Map[A, B any](items []A, f func(A) B) []B {
	mapped := make([]B, len(items))
	for i, item := range items {
		mapped[i] = f(item)
	}
	return mapped
}

// Backwards returns a reversed copy.
func Backwards[T any](items []T) []T {
	reversed := slices.Clone(items)
	slices.Reverse(reversed)
	return reversed
}
