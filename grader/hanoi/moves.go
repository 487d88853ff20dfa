package hanoi

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"hanoikit/grader"
	"hanoikit/grader/judge"
	"hanoikit/grader/picture"
	"hanoikit/grader/plain"
	"hanoikit/grader/rules"
	"hanoikit/puzzle"
)

type walk = judge.Walk[rules.Placement]

// A measure judges the length of a legal way that arrives. The answer that it
// was read from has the given length.
type measure func(way walk, length int, key grader.Key) *grader.Fault

func anyWay(walk, int, grader.Key) *grader.Fault { return nil }

func noLongerThanStates(way walk, length int, _ grader.Key) *grader.Fault {
	if states := len(rules.HanoiGraph(len(way.States[0])).States); length > states {
		return grader.TooLong.Faultf("the way is legal, but too long: %d moves, in a puzzle of %s.", length, plain.Count(states, "state"))
	}
	return nil
}

func shortestBySearch(way walk, _ int, _ grader.Key) *grader.Fault {
	goal := way.States[len(way.States)-1]
	return way.ShortestBySearch(rules.HanoiGraph(len(goal)).To(goal))
}

func shortestByKey(way walk, length int, key grader.Key) *grader.Fault {
	return way.ShortestByKey(length, key)
}

type carry struct {
	N        int
	From, To puzzle.Peg
}

func carrying(smallest, largest int, length measure) grader.Trial {
	return grader.Property[carry, []puzzle.Move]{
		Inputs: func(*rand.Rand) []carry { return judge.Each(smallest, largest, carries) },
		Judge: func(in carry, moves []puzzle.Move, key grader.Key) *grader.Fault {
			return judgeMoves(rules.Tower(in.N, in.From), rules.Tower(in.N, in.To), moves, length, key)
		},
	}
}

type pair struct{ From, To puzzle.Towers }

func travelling(inputs func(*rand.Rand) []pair, length measure) grader.Trial {
	return grader.Property[pair, []puzzle.Move]{
		Inputs: inputs,
		Judge: func(in pair, moves []puzzle.Move, key grader.Key) *grader.Fault {
			from, to := placed(in.From), placed(in.To)
			fault := judgeMoves(from, to, moves, length, key)
			if fault != nil && fault.Kind == grader.TooLong && movesLargestOnce(from, to, moves) {
				fault.Hinting(hintOnce)
			}
			return fault
		},
	}
}

type gather struct {
	T  puzzle.Towers
	To puzzle.Peg
}

func gathering(inputs func(*rand.Rand) []gather, length measure) grader.Trial {
	return grader.Property[gather, []puzzle.Move]{
		Inputs: inputs,
		Judge: func(in gather, moves []puzzle.Move, key grader.Key) *grader.Fault {
			start := placed(in.T)
			return judgeMoves(start, rules.Tower(len(start), in.To), moves, length, key)
		},
	}
}

func judgeMoves(start, goal rules.Placement, moves []puzzle.Move, length measure, key grader.Key) *grader.Fault {
	way, fault := replay(start, moves)
	if fault == nil {
		fault = arrives(way, goal)
	}
	if fault != nil {
		return fault.Hinting(misnumbered(start, goal, moves))
	}
	return length(way, len(moves), key)
}

// replay plays moves through the rules, and names the first that they forbid.
func replay(start rules.Placement, moves []puzzle.Move) (walk, *grader.Fault) {
	way := startWalk(start)
	now := start
	for i, move := range moves {
		if objection := now.Objection(move); objection != "" {
			return way, grader.Illegal.Faultf("move %d is illegal: it %s.", i+1, objection).
				Showing(draw(now, move.Disk, fmt.Sprintf("before move %d", i+1)))
		}
		now = now.After(move)
		way.States = append(way.States, now)
	}
	return way, nil
}

func startWalk(start rules.Placement) walk {
	return walk{States: []rules.Placement{start}, Step: "move", Draw: func(before, after rules.Placement) picture.Picture {
		return draw(before, judge.Difference(before, after), "")
	}}
}

func arrives(way walk, goal rules.Placement) *grader.Fault {
	start, end := way.States[0], way.States[len(way.States)-1]
	if end == goal {
		return nil
	}
	disk := largestMisplaced(end, goal)
	played := "the moves are legal, but unfinished: after " + plain.Count(len(way.States)-1, "move")
	if len(way.States) == 1 {
		played = "there are no moves, so the way is unfinished:"
	}
	fault := grader.Unfinished.Faultf("%s disk %d is on peg %d, not on peg %d.", played, disk, end.Peg(disk), goal.Peg(disk)).
		Showing(draw(end, disk, "at the end"))
	if end != start && isTower(end) && isTower(goal) {
		fault.Hinting(hintThirdPeg)
	}
	return fault
}

func judgeCircuit(n int, moves []puzzle.Move, _ grader.Key) *grader.Fault {
	home := rules.Tower(n, 0)
	way, fault := replay(home, moves)
	if fault != nil {
		return fault.Hinting(misnumbered(home, home, moves))
	}
	states := rules.HanoiGraph(n).States
	first, again := judge.FirstRepeat(way.States)
	switch {
	case again == len(states) && first == 0 && len(moves) == again:
		return nil
	case again == len(states) && first == 0:
		return grader.TooLong.Faultf("the circuit is legal, but too long: it is complete after move %d, and goes on.", again)
	case again > 0 && first > 0:
		return grader.Wrong.Faultf("move %d returns to the state after move %d.", again, first).
			Showing(draw(way.States[again], 0, "visited twice"))
	case len(way.States) == len(states) && again == 0:
		return grader.Unfinished.Faultf("the circuit is unfinished: it visits every state, but does not return to the first.").
			Showing(draw(way.States[len(moves)], 0, "at the end"))
	}
	visited := way.States
	if again > 0 {
		visited = visited[:again]
	}
	missed := states[slices.IndexFunc(states, func(state rules.Placement) bool { return !slices.Contains(visited, state) })]
	return grader.Unfinished.Faultf("the circuit is unfinished: it stops, or comes home, after only %d of the %d states.", len(visited), len(states)).
		Showing(draw(missed, 0, "not visited"))
}

// placed converts an input, which is always legal.
func placed(t puzzle.Towers) rules.Placement {
	p, _ := rules.Place(t, rules.Disks(t))
	return p
}

func isTower(p rules.Placement) bool { return p == "" || p == rules.Tower(len(p), p.Peg(1)) }

func largestMisplaced(a, b rules.Placement) int {
	disk := len(a)
	for disk > 0 && a.Peg(disk) == b.Peg(disk) {
		disk--
	}
	return disk
}

func draw(p rules.Placement, mark int, caption string) picture.Picture {
	towers := p.Towers()
	if mark < 1 || mark > len(p) {
		mark = 0
	}
	return picture.Picture{Pegs: towers[:], Mark: mark, Caption: caption}
}
