// Package solve solves the puzzles at any size, a move at a time.
package solve

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"hanoikit/grader/judge"
	"hanoikit/grader/picture"
	"hanoikit/grader/rules"
	"hanoikit/puzzle"
)

const (
	maxDisks = 1_000_000
	letters  = 26
)

// Options say how to read a problem.
type Options struct {
	To    string // the goal, if not the usual one
	Order string // the names of disks, largest first
	Rule  string // for Hanoing: "abstract" or "click"
}

// A Problem is a state and a goal. Its functions follow the state as it is solved.
type Problem struct {
	Size    int
	Length  *big.Int // of the solution
	State   func() string
	Picture func() picture.Picture

	run   func(step)
	words func(place int, from puzzle.Peg) string
}

// Read reads a position in the notation of 1984, a row of Hanoing, or rings.
func (o Options) Read(text string) (*Problem, error) {
	if o.Rule != "abstract" && o.Rule != "click" {
		return nil, fmt.Errorf("there is no rule %q: choose abstract or click", o.Rule)
	}
	switch bare := strings.TrimSpace(text); {
	case strings.Contains(text, ":") || bare == "":
	case strings.ContainsAny(bare[:1], rules.Colours):
		return o.row(bare)
	case strings.ContainsAny(bare[:1], "01"):
		return o.rings(bare)
	}
	ranks, err := readOrder(o.Order)
	if err != nil {
		return nil, err
	}
	start, err := ranks.read(text)
	if err != nil {
		return nil, err
	}
	return o.towers(start, ranks, func(disk int) string { return start.names[disk-1] })
}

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
			towers := rules.Placement(judge.Map(start.pegs, func(peg puzzle.Peg) byte { return '0' + byte(peg) })).Towers()
			return picture.Picture{Pegs: towers[:]}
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

// spelt checks a row or rings against its alphabet, and a goal against its length.
func spelt(text, goal, alphabet string) error {
	for i, r := range []rune(text) {
		if !strings.ContainsRune(alphabet, r) {
			return placedError{puzzle.ErrCharacter, i + 1, fmt.Sprintf("%q is not one of %s", r, strings.Join(strings.Split(alphabet, ""), ", "))}
		}
	}
	if strings.Trim(goal, alphabet) != "" || len(goal) > 1 && len(goal) != len(text) {
		return fmt.Errorf("--to must be one of the characters %s, or %d of them", alphabet, len(text))
	}
	return nil
}

func (o Options) row(text string) (*Problem, error) {
	if err := spelt(text, o.To, rules.Colours); err != nil {
		return nil, err
	}
	pegsOf := func(row string) []puzzle.Peg {
		return judge.Map([]byte(judge.Cycle[string](row, len(text))), func(colour byte) puzzle.Peg { return puzzle.Peg(strings.IndexByte(rules.Colours, colour)) })
	}
	pegs := pegsOf(text)
	goal := slices.Repeat(pegs[len(pegs)-1:], len(pegs))
	if o.To != "" {
		goal = pegsOf(o.To)
	}
	p := &Problem{Size: len(text), run: func(moved step) { travel(pegs, goal, moved) }}
	p.State = func() string { return string(judge.Map(pegs, func(peg puzzle.Peg) byte { return rules.Colours[peg] })) }
	p.Picture = func() picture.Picture { return picture.Picture{Squares: p.State()} }
	p.words = func(square int, _ puzzle.Peg) string {
		return fmt.Sprintf("Change square %d to %c.", square, rules.Colours[pegs[square-1]])
	}
	if o.Rule == "abstract" {
		_, _, p.Length = route(pegs, goal)
		return p, nil
	}

	if slices.Min(goal) != slices.Max(goal) {
		return nil, errors.New("under the click rule, --to must be one colour")
	}
	c, colour := newClicker(pegs), goal[0]
	if o.To == "" {
		colour = puzzle.Peg(slices.Index(c.costs[:], slices.MinFunc(c.costs[:], (*big.Int).Cmp)))
	}
	p.Length, p.run = c.costs[colour], func(moved step) { c.paint(len(pegs), given, colour, moved) }
	p.words = func(square int, _ puzzle.Peg) string { return fmt.Sprintf("Click square %d.", square) }
	return p, nil
}

func (o Options) rings(text string) (*Problem, error) {
	if err := spelt(text, o.To, "01"); err != nil {
		return nil, err
	}
	state, goal := []byte(text), []byte(judge.Cycle[string](cmp.Or(o.To, "0"), len(text)))
	length := new(big.Int).Sub(ringsDistance(state), ringsDistance(goal))
	return &Problem{
		Size: len(text), Length: length.Abs(length),
		State:   func() string { return string(state) },
		Picture: func() picture.Picture { return picture.Picture{Rings: string(state)} },
		run:     func(moved step) { walkRings(state, goal, moved) },
		words: func(ring int, _ puzzle.Peg) string {
			return fmt.Sprintf(map[byte]string{'0': "Take ring %d off.", '1': "Put ring %d on."}[state[ring-1]], ring)
		},
	}, nil
}
