package solve

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"hanoikit/grader/picture"
	"hanoikit/grader/rules"
	"hanoikit/puzzle"
)

const (
	maxDisks = 1_000_000
	letters  = 26
)

// Tower returns n disks on the first tower. In instructions they go by number.
func (o Options) Tower(n int) (*Problem, error) {
	if n < 0 || n > maxDisks {
		return nil, fmt.Errorf("--disks must be from 0 to %d", maxDisks)
	}
	start, ranks := position{pegs: make([]puzzle.Peg, n)}, make(order, n)
	for disk := 1; disk <= n; disk++ {
		name := fmt.Sprint("[", disk, "]")
		if n <= letters {
			name = string(rune('a' + n - disk))
		}
		start.names, ranks[name] = append(start.names, name), n-disk
	}
	return o.towers(start, ranks, func(disk int) string { return fmt.Sprint(disk) })
}

func (o Options) towers(start position, ranks order, name func(disk int) string) (*Problem, error) {
	goal, err := o.goalOf(start, ranks)
	if err != nil {
		return nil, err
	}
	_, _, length := route(start.pegs, goal)
	return &Problem{
		Size: len(goal), Length: length, State: start.String,
		Picture: func() picture.Picture {
			return picture.OfTowers(rules.Placement(spell(start.pegs, "012")).Towers(), 0, "")
		},
		run: func(moved step) { travel(start.pegs, goal, moved) },
		words: func(disk int, from puzzle.Peg) string {
			return fmt.Sprintf("Move disk %s from tower %c to tower %c.", name(disk), 'A'+from, 'A'+start.pegs[disk-1])
		},
	}, nil
}

func (o Options) goalOf(start position, ranks order) ([]puzzle.Peg, error) {
	for peg, names := range [][]string{{"0", "a", "left"}, {"1", "b", "middle", ""}, {"2", "c", "right"}} {
		if slices.Contains(names, strings.ToLower(o.To)) {
			return slices.Repeat([]puzzle.Peg{puzzle.Peg(peg)}, len(start.pegs)), nil
		}
	}
	if !strings.Contains(o.To, ":") {
		return nil, fmt.Errorf("--to %q is neither a position nor a tower: the towers are 0, 1 and 2, or A, B and C", o.To)
	}
	goal, err := ranks.read(o.To)
	if err != nil {
		return nil, fmt.Errorf("--to, %w", err)
	}
	if !slices.Equal(goal.names, start.names) {
		return nil, errors.New("--to must have the same disks as the position")
	}
	return goal.pegs, nil
}
