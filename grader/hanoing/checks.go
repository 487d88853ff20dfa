// Package hanoing holds the checks and hints of the Hanoing exercise.
package hanoing

import (
	_ "embed"
	"reflect"

	"hanoikit/grader"
	"hanoikit/grader/judge"
	"hanoikit/grader/rules"
	"hanoikit/grader/script"
	"hanoikit/puzzle"
)

var (
	//go:embed neighbors.txtar
	neighborsScript script.Script
	//go:embed click.txtar
	clickScript script.Script
)

// Exercise is the Hanoing colour puzzle.
var Exercise = grader.Exercise{
	Name:      "hanoing",
	Interface: reflect.TypeFor[puzzle.Hanoing](),
	Tasks:     tasks,
	Questions: questions,
	Draw:      drawCall,
	Checks: []grader.Check{{
		ID: "hanoing/Neighbors/legal", Points: 2,
		Rule:  "The neighbours are exactly the rows one abstract change away, once each.",
		Hint:  "Neither the square's old colour nor its new one may appear anywhere to its left.",
		Trial: grader.Property[puzzle.Row, []puzzle.Row]{Inputs: unsolvedUpTo(7, 20), Judge: judgeNeighbors},
	}, {
		ID: "hanoing/Neighbors/handout", Points: 1,
		Rule:  "The handout's rows have the handout's neighbours, and a row of one colour has two.",
		Hint:  "Square 1 has nothing to its left, so it may take either other colour.",
		Trial: neighborsScript,
	}, {
		ID: "hanoing/Click/legal", Points: 2,
		Rule:  "A click gives a square the next colour in W, R, B that the abstract rule allows, if there is one.",
		Hint:  "Try the next colour in the cycle, and if that is blocked, the one after. Squares count from 1.",
		Trial: grader.Property[click, puzzle.Row]{Inputs: clicks, Judge: judgeClick},
	}, {
		ID: "hanoing/Click/handout", Points: 1,
		Rule:  "Square 1 turns one way round the cycle, and the others skip a blocked colour. A click on no square changes nothing.",
		Hint:  "The cycle is W, R, B and back to W.",
		Trial: clickScript,
	}, {
		ID: "hanoing/ToTowers/one-to-one", Points: 2,
		Rule:  "Each row of n squares gives a legal state of n disks, and no two give the same.",
		Hint:  "A square chooses one of three colours. What chooses one of three things in Hanoi?",
		Trial: mapping(unsolvedUpTo(6, 6), false),
	}, {
		ID: "hanoing/ToTowers/isomorphism", Points: 3,
		Rule:  "Two rows are one abstract change apart exactly when their states are one move apart.",
		Hint:  "One square can always change. Which disk can always move?",
		Trial: mapping(allRows.UpTo(6, 6), true),
	}, {
		ID: "hanoing/Solve/legal", Points: 2,
		Rule:  "Each row is one abstract change from the one before, and the last is one colour.",
		Hint:  "A square can change only when all the squares to its left are the third colour.",
		Trial: solving(unsolvedUpTo(5, 5), judge.AnyLength),
	}, {
		ID: "hanoing/Solve/shortest", Points: 2,
		Rule:  "The row becomes one colour in the fewest changes.",
		Hint:  "Which square is the hardest to change? Could you leave it alone?",
		Trial: solving(allRows.UpTo(5, 5), shortestBySearch),
	}, {
		ID: "hanoing/Solve/large", Points: 1,
		Rule:  "Rows of up to 12 squares become one colour in the fewest changes.",
		Hint:  "Turn the row into towers, and use what you know of Hanoi.",
		Trial: solving(judge.Except(largeRows, rules.IsSolved), shortestByKey),
	}, {
		ID: "hanoing/SolveClicks/legal", Points: 2,
		Rule:  "The clicks are on squares of the row, and leave it one colour.",
		Hint:  "Search the graph whose edges are clicks. They go one way only.",
		Trial: clicking(unsolvedUpTo(5, 5), judge.AnyLength),
	}, {
		ID: "hanoing/SolveClicks/shortest", Points: 3,
		Rule:  "The row becomes one colour in the fewest clicks.",
		Hint:  "The best clicks are not the abstract solution replayed. Search the click graph itself, breadth first, for any row of one colour.",
		Trial: clicking(allRows.UpTo(5, 5), fewestClicks),
	}, {
		ID: "hanoing/WorstCase/homework-5", Points: 3,
		Rule:  "The answer is the length of the longest abstract solution of any row of n squares.",
		Hint:  "Any colour will do, so each row counts only its nearest one.",
		Trial: judge.Counting(1, 5, judgeWorstCase),
	}, {
		ID: "hanoing/WorstCase/large", Points: 1,
		Rule:  "The abstract worst case is exact up to 60 squares.",
		Hint:  "Count without listing the rows: tabulate the small cases, and compare them with Hanoi's move counts.",
		Trial: judge.Counting(6, 60, judge.Count),
	}, {
		ID: "hanoing/WorstCaseClicks/homework-5", Points: 3,
		Rule:  "The answer is the length of the longest click solution of any row of n squares.",
		Hint:  "Search for the small cases: the first terms follow no pattern.",
		Trial: judge.Counting(1, 5, judgeWorstCaseClicks),
	}, {
		ID: "hanoing/WorstCaseClicks/large", Points: 2,
		Rule:  "The worst case in clicks is exact up to 60 squares.",
		Hint:  "Count without listing the rows: tabulate to n = 8, set the first few terms aside, and see how each term comes from the one before.",
		Trial: judge.Counting(6, 60, judge.Count),
	}},
}
