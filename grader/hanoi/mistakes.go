package hanoi

import (
	"slices"

	"hanoikit/grader/judge"
	"hanoikit/grader/rules"
	"hanoikit/puzzle"
)

const (
	hintThirdPeg  = "The tower arrives whole, but on the wrong peg. Have the goal and the spare peg changed places?"
	hintPegsFrom  = "Pegs are numbered from 0, not from 1: they are 0, 1 and 2, and so add up to 3."
	hintDisksFrom = "Disks are numbered from 1, not from 0."
	hintHome      = "Every disk is where it should be already, so the answer is no moves at all. Deal with that case first."
	hintOnce      = "Your largest misplaced disk moves only once. Is that always best? Sometimes it is shorter to move it twice, by way of the third peg."
	hintShared    = "States that share a slice overwrite one another: assigning a Towers, or appending to one of its pegs, does not copy the disks. " +
		"Clone the slices for each new state."
	hintTopFirst = "Each peg lists its disks bottom first, so the largest comes first and disk 1, the smallest, last."
)

// misnumbered recognises moves that would be right if they were read another way.
func misnumbered(start, goal rules.Placement, moves []puzzle.Move) string {
	reread := func(change func(puzzle.Move) puzzle.Move) []puzzle.Move { return judge.Map(moves, change) }
	for _, reading := range []struct {
		moves []puzzle.Move
		hint  string
	}{
		{reread(func(m puzzle.Move) puzzle.Move { m.Disk = len(start) + 1 - m.Disk; return m }),
			"The disks are numbered backwards: disk 1 is the smallest, and disk n the largest."},
		{reread(func(m puzzle.Move) puzzle.Move { m.Disk++; return m }),
			hintDisksFrom},
		{reread(func(m puzzle.Move) puzzle.Move { m.From, m.To = m.From-1, m.To-1; return m }),
			hintPegsFrom},
		{reread(func(m puzzle.Move) puzzle.Move { m.From, m.To = m.To, m.From; return m }),
			"From and To have changed places. A Move is {Disk, From, To}."},
		{judge.Backwards(moves), judge.HintBackwards},
	} {
		if way, fault := replay(start, reading.moves); fault == nil && len(moves) > 0 && way.End() == goal {
			return reading.hint
		}
	}
	if slices.ContainsFunc(moves, func(m puzzle.Move) bool { return m.From > 2 || m.To > 2 }) {
		return hintPegsFrom
	}
	return ""
}

// movesLargestOnce reports whether a way that is too long looks otherwise direct.
func movesLargestOnce(from, to rules.Placement, moves []puzzle.Move) bool {
	largest, times := largestMisplaced(from, to), 0
	for i, move := range moves {
		if i > 0 && move.Disk == moves[i-1].Disk {
			return false
		}
		if move.Disk >= largest {
			times++
		}
	}
	return times == 1 && (len(from) > smallPath || needsTwoMoves(from, to))
}

// needsTwoMoves reports, by search, whether every shortest way moves the largest
// misplaced disk twice: whether the one way to move it once is longer.
func needsTwoMoves(from, to rules.Placement) bool {
	disk := largestMisplaced(from, to)
	if disk == 0 {
		return false
	}
	graph := rules.HanoiGraph(len(from))
	cleared := rules.Tower(disk-1, 3-from.Peg(disk)-to.Peg(disk))
	toGoal := graph.To(to)
	return graph.To(cleared+from[disk-1:]).From(from)+1+toGoal.From(cleared+to[disk-1:]) > toGoal.From(from)
}

// malformed recognises why a state that a student built is not a legal one.
func malformed(t puzzle.Towers, n int) string {
	upsideDown := puzzle.Towers(judge.Map(t[:], judge.Backwards))
	if _, flaw := rules.Place(upsideDown, n); flaw == "" {
		return hintTopFirst
	}
	disks := slices.Concat(t[:]...)
	slices.Sort(disks)
	switch {
	case slices.Contains(disks, 0):
		return hintDisksFrom
	case len(slices.Compact(slices.Clone(disks))) != len(disks) || len(disks) != n:
		return hintShared
	default:
		return ""
	}
}
