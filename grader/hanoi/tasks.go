package hanoi

import "hanoikit/grader"

var tasks = []grader.Task{
	{Name: "MoveCount", Small: 12, Largest: 64, Hints: []string{
		"Work out h(1), h(2) and h(3) by hand from the recurrence.",
		"Keep one uint64, start it at h(0), and apply the recurrence n times in a loop.",
		"Stay in whole numbers: math.Pow rounds, and ^ is not a power in Go.",
	}},
	{Name: "Solve", Small: 6, Largest: 14, Hints: []string{
		"When the largest disk moves, where must every other disk be?",
		"The three peg numbers add up to 3, so two of them give you the third.",
		"The answer is a smaller solution, one move, and another smaller solution. Stop when there are no disks.",
	}},
	{Name: "Legal", Small: 20, Largest: 20, Hints: []string{
		"Write down every way in which a move can be wrong, and return false for each.",
		"Check the peg numbers before you index with them, and the length of a peg before you look at its top.",
	}},
	{Name: "Neighbors", Small: 20, Largest: 20, Hints: []string{
		"A move is fixed by its two pegs, so there are only six to try.",
		"Assigning a Towers does not copy its slices. Clone them before you change one.",
	}},
	{Name: "States", Small: 7, Largest: 7, Hints: []string{
		"If you know which disks are on a peg, how many legal orders have they?",
		"Start with the one empty state. Add the disks from the largest down, each to every peg of every state so far.",
		"Clone the slices each time, or the states will share them.",
	}},
	{Name: "Path", Small: 5, Largest: 12, Hints: []string{
		"A breadth-first search over Neighbors is enough up to 5 disks. The hints that follow are for more.",
		"Ignore the large disks that agree. For the largest that does not to move, the smaller ones must be gathered on one peg. Write a helper for that.",
		"The moves that gather a state, played backwards, spread a tower out into any state.",
		"Try {{2,1},{3},{}} to {{3},{2,1},{}} by hand. It can be done in 5 moves. How often does disk 3 move?",
	}},
	{Name: "Circuit", Small: 3, Largest: 7, Hints: []string{
		"Draw the graphs for one, two and three disks, and find the circuits with a pencil.",
		"The graph is three copies of the one before, joined at their corners. The circuit must cross each copy from corner to corner, seeing all of it.",
		"Carry a tower from one peg to another without ever moving a disk directly between those two, and count the states that you see.",
		"Your round trip may not begin at the tower on peg 0, but it passes through it.",
	}},
	{Name: "Gather", Small: 5, Largest: 12, Hints: []string{
		"Path may have given you a helper for this. If not, look at the largest disk. What is left to do if it is home already?",
		"If it is not, the smaller disks must first be gathered somewhere else: the same task, one size down.",
		"Once the largest disk is home the others form a tower, and you know how to carry one.",
	}},
	{Name: "Trace", Small: 5, Largest: 10, Hints: []string{
		"There are three jobs: reading a position, gathering its disks, and writing a state. Give each a function.",
		"Test the whole position for one error before you test it for the next.",
		"Sort the letters that appear. The last in the alphabet is disk 1.",
	}},
}

var questions = []grader.Question{
	{ID: "hw1", Text: "Why does the puzzle with n disks have exactly 3 to the power n states?"},
	{ID: "hw2", Text: "Draw the graphs for 3 and 4 disks. How is each graph built from the one before, and why is every one of them connected?"},
	{ID: "hw3", Text: "Describe a Hamiltonian circuit for any number of disks, and show that it misses no state."},
}
