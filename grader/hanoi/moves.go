package hanoi

import (
	"fmt"
	"math/rand/v2"

	"hanoikit/grader"
	"hanoikit/grader/judge"
	"hanoikit/grader/picture"
	"hanoikit/grader/plain"
	"hanoikit/grader/rules"
	"hanoikit/puzzle"
)

type walk = judge.Walk[rules.Placement]

type measure = judge.Measure[rules.Placement]

func noLongerThanStates(way walk, _ grader.Key) *grader.Fault {
	if states := len(rules.HanoiGraph(len(way.Start())).States); way.Steps() > states {
		return grader.TooLong.Faultf("the way is legal, but too long: %s, in a puzzle of %s.", way.Length(), plain.Count(states, "state"))
	}
	return nil
}

func shortestBySearch(way walk, _ grader.Key) *grader.Fault {
	return judge.ShortestBySearch(way, rules.HanoiGraph(len(way.End())).To(way.End()))
}

type carry struct {
	N        int
	From, To puzzle.Peg
}

func carrying(smallest, largest int, length measure) grader.Trial {
	return grader.Property[carry, []puzzle.Move]{
		Inputs: judge.Except(func(*rand.Rand) []carry { return judge.Each(smallest, largest, carries) }, carry.home),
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
	if fault != nil && start == goal {
		fault.Hint = hintHome
	}
	if fault != nil {
		return fault.Hinting(misnumbered(start, goal, moves))
	}
	return length(way, key)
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
	return walk{States: []rules.Placement{start}, Step: "move", Draw: draw}
}

func arrives(way walk, goal rules.Placement) *grader.Fault {
	start, end := way.Start(), way.End()
	if end == goal {
		return nil
	}
	disk := largestMisplaced(end, goal)
	played := "the moves are legal, but unfinished: after " + way.Length()
	if way.Steps() == 0 {
		played = "there are no moves, so the way is unfinished:"
	}
	fault := grader.Unfinished.Faultf("%s disk %d is on peg %d, not on peg %d.", played, disk, end.Peg(disk), goal.Peg(disk)).
		Showing(draw(end, disk, "at the end"))
	if end != start && isTower(end) && isTower(goal) {
		fault.Hinting(hintThirdPeg)
	}
	return fault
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
	return picture.OfTowers(p.Towers(), mark, caption)
}
