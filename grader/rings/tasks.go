package rings

import "hanoikit/grader"

var tasks = []grader.Task{
	{Name: "Start", Small: 64, Largest: 64, Hints: []string{
		"A state is a string with one character for each ring.",
		"Package strings can repeat a character for you.",
	}},
	{Name: "Click", Small: 64, Largest: 64, Hints: []string{
		"Deal first with rings that do not exist, and remember that they count from 1.",
		"Find the first ring that is on. Which ring does that set free?",
	}},
	{Name: "Neighbors", Small: 64, Largest: 64, Hints: []string{
		"Click every ring, and keep the states that changed.",
		"Two states have only one neighbour. Which?",
	}},
	{Name: "States", Small: 10, Largest: 10, Hints: []string{
		"Explore from the start with Neighbors, remembering what you have seen.",
		"The start is not at an end of the graph, so go both ways. How many states do you find?",
	}},
	{Name: "Solve", Small: 8, Largest: 14, Hints: []string{
		"Draw the graph for three rings. What shape is it?",
		"To move ring k, ring k-1 must be on and all before it off. Setting those is the same task, smaller.",
		"Write a helper that puts one ring on or off, whatever it takes, and use it from the last ring to the first.",
	}},
	{Name: "MoveCount", Small: 10, Largest: 64, Hints: []string{
		"For small n, count the moves of Solve.",
		"Compare each count with twice the one before, for odd n and for even.",
	}},
	{Name: "Distance", Small: 8, Largest: 64, Hints: []string{
		"For small states, count the moves of Solve.",
		"List the states of four rings in order of distance, with each distance beside it in binary.",
		"Read both from the last ring down. Each binary digit depends on its own ring and on the digit before.",
	}},
}

var questions = []grader.Question{
	{ID: "hw6", Text: "What must change to turn Hanoing's click rule into the Chinese rings? What shape is the graph, and how many moves do n rings need?"},
}
