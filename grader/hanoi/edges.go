package hanoi

import (
	"hanoikit/grader/rules"
	"hanoikit/puzzle"
)

// These are the edge cases, for judge.Except. A state with no disks is always home.

func noDisks(t puzzle.Towers) bool { return rules.Disks(t) == 0 }

func (in attempt) samePeg() bool { return in.M.From == in.M.To }

func (in carry) home() bool { return in.N == 0 || in.From == in.To }

func (in pair) home() bool { return placed(in.From) == placed(in.To) }

func (in gather) home() bool { return len(in.T[in.To]) == rules.Disks(in.T) }

// solved reports whether a position is good, and has nothing to move.
func solved(text string) bool {
	position, err := rules.ReadPosition(text)
	return err == nil && position.Placement == rules.Tower(len(position.Placement), 1)
}
