// Package rings holds the checks and hints of the Chinese rings exercise.
package rings

import (
	_ "embed"
	"reflect"

	"hanoikit/grader"
	"hanoikit/grader/judge"
	"hanoikit/grader/script"
	"hanoikit/puzzle"
)

var (
	//go:embed click.txtar
	clickScript script.Script
	//go:embed states.txtar
	statesScript script.Script
)

// Exercise is the Chinese rings.
var Exercise = grader.Exercise{
	Name:      "rings",
	Interface: reflect.TypeFor[puzzle.ChineseRings](),
	Tasks:     tasks,
	Questions: questions,
	Draw:      drawCall,
	Checks: []grader.Check{{
		ID: "rings/Start/all-on", Points: 1,
		Rule:  "The puzzle starts with all n rings on the bar.",
		Hint:  "A ring that is on is the character '1'.",
		Trial: grader.Property[int, puzzle.Rings]{Inputs: judge.Sizes(1, 64), Judge: judgeStart},
	}, {
		ID: "rings/Click/rule-change", Points: 2,
		Rule:  "Ring 1 may always move, and ring k exactly when ring k-1 is on and all before that are off.",
		Hint:  "Besides ring 1, only the ring just after the first one that is on may move.",
		Trial: grader.Property[click, puzzle.Rings]{Inputs: clicks, Judge: judgeClick},
	}, {
		ID: "rings/Click/handout", Points: 1,
		Rule:  "Three rings come off in the handout's five moves. A click on no ring changes nothing.",
		Hint:  "Ring 1 is r[0], the leftmost character.",
		Trial: clickScript,
	}, {
		ID: "rings/Neighbors/legal", Points: 2,
		Rule:  "The neighbours are exactly the states one move away, once each.",
		Hint:  "Click every ring, and keep the states that differ from r.",
		Trial: grader.Property[puzzle.Rings, []puzzle.Rings]{Inputs: allStates.UpTo(10, 64), Judge: judgeNeighbors},
	}, {
		ID: "rings/States/state-count", Points: 1,
		Rule:  "Each further ring doubles the number of states that can be reached.",
		Hint:  "The starting state counts too.",
		Trial: statesScript,
	}, {
		ID: "rings/States/connectivity", Points: 2,
		Rule:  "The list holds every state that can be reached from the start, once each.",
		Hint:  "Explore in both directions from the start, and remember where you have been.",
		Trial: grader.Property[int, []puzzle.Rings]{Inputs: judge.Sizes(1, 10), Judge: judgeStates},
	}, {
		ID: "rings/Solve/legal", Points: 3,
		Rule:  "Every move is legal, and all the rings end off the bar.",
		Hint:  "Take the last ring that is on. How must the rings before it stand for it to move?",
		Trial: solving(judge.Except(allStates.UpTo(8, 8), allOff), judge.AnyLength),
	}, {
		ID: "rings/Solve/shortest", Points: 3,
		Rule:  "The rings come off in the fewest moves.",
		Hint:  "There are at most two moves in any state, and one of them undoes the last. Only the first move is a choice.",
		Trial: solving(allStates.UpTo(8, 8), shortestBySearch),
	}, {
		ID: "rings/Solve/large", Points: 1,
		Rule:  "Up to 14 rings come off in the fewest moves.",
		Hint:  "Work from the last ring to the first: to move a ring, first set the ones before it, by recursion.",
		Trial: solving(judge.Except(largeStates(9, 14), allOff), judge.ShortestByKey),
	}, {
		ID: "rings/MoveCount/recurrence", Points: 3,
		Rule:  "The count is the length of the shortest solution when all the rings are on.",
		Hint:  "Tabulate the first few counts. Odd and even n do not behave alike.",
		Trial: judge.Counting(1, 10, judgeMoveCount),
	}, {
		ID: "rings/MoveCount/large", Points: 1,
		Rule:  "The count is exact up to 64 rings.",
		Hint:  "Count without listing the moves: find how each count comes from the ones before.",
		Trial: judge.Counting(11, 64, judge.Count),
	}, {
		ID: "rings/Distance/shortest", Points: 3,
		Rule:  "The distance is the length of the shortest solution from the state given.",
		Hint:  "The graph is one long path, with all rings off at one end.",
		Trial: grader.Property[puzzle.Rings, uint64]{Inputs: allStates.UpTo(8, 8), Judge: judgeDistance},
	}, {
		ID: "rings/Distance/large", Points: 2,
		Rule:  "The distance is exact up to 64 rings.",
		Hint:  "Count without listing the moves: write each small state beside its distance in binary, and compare them from the last ring down.",
		Trial: grader.Property[puzzle.Rings, uint64]{Inputs: judge.Except(largeStates(9, 64), allOff), Judge: judgeLargeDistance},
	}},
}
