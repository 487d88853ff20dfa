package hanoi

import (
	"math/rand/v2"
	"slices"
	"strings"

	"hanoikit/grader"
	"hanoikit/grader/judge"
	"hanoikit/grader/rules"
	"hanoikit/puzzle"
)

// orders are the six ways to name the pegs.
var orders = []string{"012", "021", "102", "120", "201", "210"}

func carries(n int) []carry {
	var inputs []carry
	for from := range puzzle.Peg(3) {
		for step := range puzzle.Peg(3) {
			inputs = append(inputs, carry{n, from, (from + step + 1) % 3})
		}
	}
	return inputs
}

func scattered(r *rand.Rand, n int) rules.Placement { return judge.Word[rules.Placement](r, "012", n) }

// renamed returns p with its pegs named in another order.
func renamed(p rules.Placement, order string) rules.Placement {
	return rules.Placement(strings.Map(func(peg rune) rune { return rune(order[peg-'0']) }, string(p)))
}

// landmarks are the states of n disks where mistakes gather: towers, the moments
// around the largest disks' moves, and disks dealt out in turn.
func landmarks(n int) []rules.Placement {
	return []rules.Placement{
		rules.Tower(n, 0),
		rules.Tower(n-1, 1) + "0",
		rules.Tower(n-2, 2) + "10",
		"1" + rules.Tower(n-1, 0),
		judge.Cycle[rules.Placement]("012", n),
		judge.Cycle[rules.Placement]("01", n),
	}
}

// family returns, for sizes too large to try whole, states with every disk on
// top of a peg, each landmark under every naming, and a few more.
func family(n int) []rules.Placement {
	fixed := grader.Fixed("hanoi family")
	var states []rules.Placement
	for i, order := range orders {
		for _, state := range append(landmarks(n), scattered(fixed, n)) {
			states = append(states, renamed(state, order))
		}
		for disk := 2 + i%2; disk <= n; disk += 2 {
			states = append(states, renamed(rules.Tower(disk-1, 0)+"1"+scattered(fixed, n-disk), order))
		}
	}
	return states
}

var placements = judge.Space[rules.Placement]{Alphabet: "012", Graph: rules.HanoiGraph, Family: family}

func statesUpTo(whole, largest int) func(*rand.Rand) []puzzle.Towers {
	return func(r *rand.Rand) []puzzle.Towers {
		return judge.Map(placements.UpTo(whole, largest)(r), rules.Placement.Towers)
	}
}

// attempts tries every move up to 4 disks, and beyond that the moves that are
// nearly legal: those of the top two disks of a peg. With no disks it tries none.
func attempts(r *rand.Rand) []attempt {
	var inputs []attempt
	for i, t := range statesUpTo(5, 20)(r) {
		n := rules.Disks(t)
		for _, pegs := range carries(n) {
			stack := t[pegs.From]
			var disks []int
			switch {
			case n <= 4:
				disks = judge.Sizes(1, n)(nil)
			case n == 5 || len(stack) > 0 && i%3 == int(pegs.To) && pegs.From != pegs.To:
				disks = stack[max(len(stack)-2, 0):]
			case pegs.From != pegs.To || i%3 == 0:
				disks = stack[max(len(stack)-1, 0):]
			}
			for _, disk := range disks {
				inputs = append(inputs, attempt{t, puzzle.Move{Disk: disk, From: pegs.From, To: pegs.To}})
			}
		}
	}
	return inputs
}

// wildAttempts spoils moves in each of their three numbers.
func wildAttempts(*rand.Rand) []attempt {
	var inputs []attempt
	for _, state := range slices.Concat(judge.Every(0, 2, rules.HanoiGraph), landmarks(3), landmarks(20)[:3]) {
		t := state.Towers()
		for _, pegs := range carries(0) {
			for _, disk := range judge.Nowhere(1, len(state)) {
				inputs = append(inputs, attempt{t, puzzle.Move{Disk: disk, From: pegs.From, To: pegs.To}})
			}
		}
		for _, m := range append(state.Moves(), puzzle.Move{Disk: 1, From: 0, To: 1}) {
			inputs = append(inputs, attempt{t, m})
			for _, number := range judge.Nowhere(0, 2) {
				peg := puzzle.Peg(number)
				inputs = append(inputs,
					attempt{t, puzzle.Move{Disk: m.Disk, From: peg, To: m.To}},
					attempt{t, puzzle.Move{Disk: m.Disk, From: m.From, To: peg}})
			}
		}
	}
	return inputs
}

func smallGatherings(*rand.Rand) []gather {
	var inputs []gather
	for _, state := range judge.Every(0, 5, rules.HanoiGraph) {
		for to := range puzzle.Peg(3) {
			inputs = append(inputs, gather{state.Towers(), to})
		}
	}
	return inputs
}

// largeGatherings sends each landmark to each peg, under namings that change
// with the size.
func largeGatherings(r *rand.Rand) []gather {
	inputs := judge.Each(6, 12, func(n int) (inputs []gather) {
		for i, state := range landmarks(n) {
			for goal := range 3 {
				order := orders[(n+i+goal)%len(orders)]
				inputs = append(inputs, gather{renamed(state, order).Towers(), puzzle.Peg(order[goal] - '0')})
			}
		}
		return inputs
	})
	for _, n := range []int{9, 10, 11, 12, 12, 12} {
		state := scattered(r, n)
		inputs = append(inputs, gather{state.Towers(), (state.Peg(n) + 1 + puzzle.Peg(r.IntN(2))) % 3})
	}
	return inputs
}
