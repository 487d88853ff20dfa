package rings

import (
	"fmt"
	"math/rand/v2"

	"hanoikit/grader"
	"hanoikit/grader/judge"
	"hanoikit/grader/picture"
	"hanoikit/grader/plain"
	"hanoikit/grader/rules"
	"hanoikit/grader/search"
	"hanoikit/puzzle"
)

type walk = judge.Walk[puzzle.Rings]

func shortestBySearch(way walk, _ grader.Key) *grader.Fault {
	return judge.ShortestBySearch(way, toAllOff(len(way.Start())))
}

func toAllOff(n int) search.Distances[puzzle.Rings] { return rules.RingsGraph(n).To(rules.AllOff(n)) }

func solving(inputs func(*rand.Rand) []puzzle.Rings, length judge.Measure[puzzle.Rings]) grader.Trial {
	return grader.Property[puzzle.Rings, []int]{
		Inputs: inputs,
		Judge: func(start puzzle.Rings, rings []int, key grader.Key) *grader.Fault {
			way, fault := replay(start, rings)
			if fault != nil {
				return fault.Hinting(misnumbered(start, rings))
			}
			return length(way, key)
		},
	}
}

// replay plays the moves through the rule, and sees that all the rings end off.
func replay(start puzzle.Rings, rings []int) (walk, *grader.Fault) {
	way := walk{States: []puzzle.Rings{start}, Step: "move", Draw: picture.OfRings}
	now := start
	for i, ring := range rings {
		if objection := rules.RingObjection(now, ring); objection != "" {
			return way, grader.Illegal.Faultf("move %d is illegal: %s.", i+1, objection).Showing(picture.OfRings(now, ring, fmt.Sprintf("before move %d", i+1)))
		}
		now = rules.ClickRing(now, ring)
		way.States = append(way.States, now)
	}
	if now != rules.AllOff(len(start)) {
		return way, grader.Unfinished.Faultf("the way is legal, but unfinished: after %s the state is %s.",
			way.Length(), quoted(now)).Showing(picture.OfRings(now, 0, "at the end"))
	}
	return way, nil
}

// misnumbered recognises moves that would be right if they were read another way.
func misnumbered(start puzzle.Rings, rings []int) string {
	solves := func(start puzzle.Rings, rings []int) bool {
		_, fault := replay(start, rings)
		return fault == nil
	}
	fromTheRight := judge.Map(rings, func(ring int) int { return len(start) + 1 - ring })
	switch {
	case solves(start, judge.Map(rings, func(ring int) int { return ring + 1 })):
		return hintFromOne
	case solves(start, fromTheRight), solves(mirrored(start), rings), solves(mirrored(start), fromTheRight):
		return hintWrongEnd
	case solves(start, judge.Backwards(rings)):
		return judge.HintBackwards
	default:
		return ""
	}
}

func judgeMoveCount(n int, got uint64, key grader.Key) *grader.Fault {
	return judgeDistance(rules.AllOn(n), got, key)
}

func judgeDistance(r puzzle.Rings, got uint64, _ grader.Key) *grader.Fault {
	distances := toAllOff(len(r))
	if got == uint64(distances.From(r)) {
		return nil
	}
	fault := grader.Wrong.Faultf("the answer is %d, but the shortest way has %s.", got, plain.Count(distances.From(r), "move"))
	if got == uint64(distances.From(mirrored(r))) {
		fault.Hinting(hintWrongEnd)
	}
	return fault.Showing(picture.OfRings(r, 0, ""))
}

func judgeLargeDistance(r puzzle.Rings, got uint64, key grader.Key) *grader.Fault {
	return judge.Count(len(r), got, key)
}
