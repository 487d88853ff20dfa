package hanoing

import "hanoikit/grader"

var tasks = []grader.Task{
	{Name: "Neighbors", Small: 20, Largest: 20, Hints: []string{
		"For each square, look at the part of the row to its left.",
		"A change is allowed when neither the old colour nor the new one appears in that part.",
	}},
	{Name: "Click", Small: 20, Largest: 20, Hints: []string{
		"Deal first with squares that do not exist, and remember that they count from 1.",
		"Try the next colour in W, R, B; if the abstract rule forbids it, try the one after.",
	}},
	{Name: "ToTowers", Small: 6, Largest: 6, Hints: []string{
		"Both puzzles make n choices among three things. What is chosen, and for what?",
		"One square can always change, and one disk can always move.",
		"\"Nothing to its left has that colour\" should turn into \"no smaller disk is on that peg\".",
	}},
	{Name: "Solve", Small: 5, Largest: 12, Hints: []string{
		"A breadth-first search that stops at the first row of one colour is enough up to 5 squares.",
		"For more, think of the row as towers. Which Hanoi task makes them all one colour?",
		"Which colour is nearest? Think how much must happen before the last square can change.",
	}},
	{Name: "SolveClicks", Small: 5, Largest: 5, Hints: []string{
		"Search breadth first, with Click as the move. A click cannot always be undone by one click.",
		"Solve WWR by hand, once for each final colour. Is the last square's colour the nearest?",
		"Replaying the abstract solution costs two clicks whenever square 1 must turn against the cycle, so another way may be shorter.",
	}},
	{Name: "WorstCase", Small: 5, Largest: 60, Hints: []string{
		"For small n, solve every row and keep the longest.",
		"Print the values for n up to 8. Where have you seen those numbers?",
		"The last square never has to change. What is the hardest thing to ask of the others?",
	}},
	{Name: "WorstCaseClicks", Small: 5, Largest: 60, Hints: []string{
		"For small n, solve every row by clicks and keep the longest.",
		"Tabulate to n = 8. One search backwards from the three finished rows gives every row's distance at once.",
		"The first few terms are irregular. Set them aside, and see how each later term comes from the one before.",
	}},
}

var questions = []grader.Question{
	{ID: "hw4", Text: "Show that Hanoing, under the abstract rule, and the Towers of Hanoi are isomorphic."},
	{ID: "hw5", Text: "What is the worst case for 4 squares under each rule, and for n squares? Say which of your claims are proved and which only computed."},
}
