// Package hanoi holds the checks and hints of the Towers of Hanoi exercise.
package hanoi

import (
	_ "embed"
	"reflect"

	"hanoikit/grader"
	"hanoikit/grader/judge"
	"hanoikit/grader/script"
	"hanoikit/puzzle"
)

var (
	//go:embed solve.txtar
	solveScript script.Script
	//go:embed states.txtar
	statesScript script.Script
	//go:embed trace.txtar
	traceScript script.Script
)

// Exercise is the Towers of Hanoi.
var Exercise = grader.Exercise{
	Name:      "hanoi",
	Interface: reflect.TypeFor[puzzle.Hanoi](),
	Tasks:     tasks,
	Questions: questions,
	Draw:      drawCall,
	Checks: []grader.Check{{
		ID: "hanoi/MoveCount/recurrence", Points: 2,
		Rule:  "h(0) is 0, and each further disk doubles the count and adds one.",
		Hint:  "Start from h(0) = 0 and apply the recurrence n times.",
		Trial: judge.Counting(0, 12, judgeMoveCount),
	}, {
		ID: "hanoi/MoveCount/large", Points: 1,
		Rule:  "The count is exact up to 64 disks.",
		Hint:  "Count without listing the moves: the recurrence needs one step for each disk.",
		Trial: judge.Counting(13, 64, judge.Count),
	}, {
		ID: "hanoi/Solve/legal", Points: 3,
		Rule:  "Every move is legal, and the tower ends on the peg asked for.",
		Hint:  "Where must the smaller disks stand before the largest can move?",
		Trial: carrying(1, 6, judge.AnyLength),
	}, {
		ID: "hanoi/Solve/shortest", Points: 2,
		Rule:  "The tower is carried in the fewest moves.",
		Hint:  "The largest disk needs to move only once.",
		Trial: carrying(1, 6, shortestBySearch),
	}, {
		ID: "hanoi/Solve/handout", Points: 1,
		Rule:  "The handout's towers are carried move for move. No disks, or a tower that is home, take no moves.",
		Hint:  "Carry the smaller disks to the spare peg, move the largest, and carry the smaller ones onto it.",
		Trial: solveScript,
	}, {
		ID: "hanoi/Solve/large", Points: 1,
		Rule:  "Towers of up to 14 disks are carried in the fewest moves.",
		Hint:  "Solve n disks by solving n-1 disks twice.",
		Trial: carrying(7, 14, judge.ShortestByKey),
	}, {
		ID: "hanoi/Legal/rules", Points: 2,
		Rule:  "A legal move takes a top disk to another peg that is empty or has a larger disk on top.",
		Hint:  "The top disk of a peg is the last in its slice, and an empty peg has none.",
		Trial: grader.Property[attempt, bool]{Inputs: attempts, Judge: judgeLegal},
	}, {
		ID: "hanoi/Legal/any-integers", Points: 1,
		Rule:  "A move that names a peg or a disk that does not exist is not legal.",
		Hint:  "Make sure that both pegs are 0, 1 or 2 before you index with them.",
		Trial: grader.Property[attempt, bool]{Inputs: judge.Except(wildAttempts, attempt.samePeg), Judge: judgeLegal},
	}, {
		ID: "hanoi/Neighbors/legal", Points: 2,
		Rule:  "The neighbours are exactly the states one legal move away, once each.",
		Hint:  "Try all six pairs of pegs, and keep the moves that are legal.",
		Trial: grader.Property[puzzle.Towers, []puzzle.Towers]{Inputs: judge.Except(statesUpTo(7, 20), noDisks), Judge: judgeNeighbors},
	}, {
		ID: "hanoi/Neighbors/edge-count", Points: 1,
		Rule:  "Each state has as many different neighbours as it has edges in the graph.",
		Hint:  "Disk 1 always has two moves. How many moves can the other disks have between them?",
		Trial: grader.Property[puzzle.Towers, []puzzle.Towers]{Inputs: statesUpTo(5, 5), Judge: judgeEdgeCount},
	}, {
		ID: "hanoi/States/state-count", Points: 1,
		Rule:  "No disks have one state, and each further disk triples the number.",
		Hint:  "Once you have chosen a peg for each disk, how many ways are there to stack them?",
		Trial: statesScript,
	}, {
		ID: "hanoi/States/legal", Points: 2,
		Rule:  "The list holds every legal state, once each.",
		Hint:  "Give each disk a peg, from the largest down, and the stacks come out in order.",
		Trial: grader.Property[int, []puzzle.Towers]{Inputs: judge.Sizes(1, 7), Judge: judgeStates},
	}, {
		ID: "hanoi/Path/connectivity", Points: 3,
		Rule:  "Legal moves lead from any state to any other, and no more of them than there are states.",
		Hint:  "Any state can be gathered into a tower, and moves can be played backwards.",
		Trial: travelling(judge.Except(smallPairs, pair.home), noLongerThanStates),
	}, {
		ID: "hanoi/Path/shortest", Points: 3,
		Rule:  "The way from one state to the other has the fewest moves.",
		Hint:  "Large disks that are already in place can stay. Begin with the largest that is not.",
		Trial: travelling(smallPairs, shortestBySearch),
	}, {
		ID: "hanoi/Path/large", Points: 2,
		Rule:  "The way has the fewest moves for up to 12 disks.",
		Hint:  "List the routes that the largest misplaced disk could take, and compare them.",
		Trial: travelling(judge.Except(largePairs, pair.home), judge.ShortestByKey),
	}, {
		ID: "hanoi/Circuit/hamiltonian", Points: 4,
		Rule:  "The circuit leaves the tower on peg 0, visits every state once, and returns.",
		Hint:  "Draw the graph for two disks: three triangles. Finish each triangle before you leave it.",
		Trial: grader.Property[int, []puzzle.Move]{Inputs: judge.Sizes(1, 3), Judge: judgeCircuit},
	}, {
		ID: "hanoi/Circuit/large", Points: 1,
		Rule:  "The circuit is Hamiltonian for up to 7 disks.",
		Hint:  "Find a way through every state from one tower to another, and join three of them.",
		Trial: grader.Property[int, []puzzle.Move]{Inputs: judge.Sizes(4, 7), Judge: judgeCircuit},
	}, {
		ID: "hanoi/Gather/legal", Points: 2,
		Rule:  "Every move is legal, and all the disks end on the peg asked for.",
		Hint:  "Take the largest disk that is not home. Where must all the smaller ones be before it can go there?",
		Trial: gathering(judge.Except(smallGatherings, gather.home), judge.AnyLength),
	}, {
		ID: "hanoi/Gather/shortest", Points: 2,
		Rule:  "The disks are gathered in the fewest moves.",
		Hint:  "A disk that is home, with every larger disk under it, need never move.",
		Trial: gathering(smallGatherings, shortestBySearch),
	}, {
		ID: "hanoi/Gather/large", Points: 1,
		Rule:  "Up to 12 disks are gathered in the fewest moves.",
		Hint:  "Gather the smaller disks out of the largest one's way, by recursion.",
		Trial: gathering(judge.Except(largeGatherings, gather.home), judge.ShortestByKey),
	}, {
		ID: "hanoi/Trace/notation-1984", Points: 2,
		Rule:  "Positions are read and written in the notation of 1984. With nothing to move there is one line.",
		Hint:  "Compare your lines with the handout's, space for space.",
		Trial: traceScript,
	}, {
		ID: "hanoi/Trace/shortest", Points: 3,
		Rule:  "The lines are the states of the shortest way to the middle tower, the position itself first.",
		Hint:  "Turn the letters into disk numbers, gather on peg 1, and write the state after each move.",
		Trial: tracing(judge.Except(smallPositions, solved), shortestBySearch),
	}, {
		ID: "hanoi/Trace/errors", Points: 2,
		Rule:  "A bad position gives the first error that applies, and a good one gives none.",
		Hint:  "Test the whole position for each error in turn: character, format, repeated, order.",
		Trial: grader.Property[string, traced]{Inputs: judge.Except(doubtfulPositions, solved), Judge: judgeTraceError},
	}, {
		ID: "hanoi/Trace/large", Points: 1,
		Rule:  "Positions of up to 10 disks are read, and traced by the shortest way.",
		Hint:  "Use the idea behind Gather.",
		Trial: tracing(judge.Except(largePositions, solved), judge.ShortestByKey),
	}},
}
