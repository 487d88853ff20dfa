package rings

import (
	"math/rand/v2"
	"slices"
	"strings"

	"hanoikit/grader"
	"hanoikit/grader/judge"
	"hanoikit/grader/rules"
	"hanoikit/puzzle"
)

func anyState(r *rand.Rand, n int) puzzle.Rings { return judge.Word[puzzle.Rings](r, "01", n) }

// allOff is the edge case of a state that is solved already.
func allOff(r puzzle.Rings) bool { return r == rules.AllOff(len(r)) }

// landmarks are the states where mistakes gather: the ends of the graph, the
// start, and the moments at which the last ring moves.
func landmarks(n int) []puzzle.Rings {
	return []puzzle.Rings{
		rules.AllOn(n), rules.AllOff(n), rules.AllOff(n-1) + "1", rules.AllOff(n-2) + "11", rules.AllOff(n-2) + "10",
		"1" + rules.AllOff(n-2) + "1", judge.Cycle[puzzle.Rings]("10", n), judge.Cycle[puzzle.Rings]("01", n),
	}
}

// family adds states in which each ring in turn is the first that is on. A random
// state would almost never let a late ring move.
func family(n int) []puzzle.Rings {
	fixed := grader.Fixed("rings family")
	states := landmarks(n)
	for first := 1; first < n; first++ {
		if n == 64 || (first+n)%8 == 0 {
			tail := anyState(fixed, n-first-1)
			states = append(states, rules.AllOff(first-1)+"10"+tail, rules.AllOff(first-1)+"11"+tail)
		}
	}
	return states
}

var allStates = judge.Space[puzzle.Rings]{Smallest: 1, Alphabet: "01", Graph: rules.RingsGraph, Family: family}

// clicks tries every ring of small states, and of larger ones the rings that may
// move, those beside them, and those at the ends. The script asks about rings
// that do not exist.
func clicks(r *rand.Rand) []click {
	var inputs []click
	for _, state := range judge.Except(allStates.UpTo(8, 64), allOff)(r) {
		n := len(state)
		rings := judge.Sizes(1, n)(nil)
		if n > 8 {
			free := strings.IndexByte(string(state), '1') + 2
			rings = slices.Compact([]int{1, min(free, n), min(free+1, n), n})
		}
		for _, ring := range rings {
			inputs = append(inputs, click{state, ring})
		}
	}
	return inputs
}

func largeStates(smallest, largest int) func(*rand.Rand) []puzzle.Rings {
	return func(r *rand.Rand) []puzzle.Rings {
		fixed := grader.Fixed("rings large states")
		states := judge.Each(smallest, largest, func(n int) []puzzle.Rings {
			return append(landmarks(n), anyState(fixed, n-1)+"1")
		})
		for _, n := range []int{largest - 2, largest - 1, largest, largest} {
			states = append(states, anyState(r, n-1)+"1")
		}
		return states
	}
}
