package solve

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"hanoikit/grader/picture"
	"hanoikit/grader/rules"
	"hanoikit/puzzle"
)

// row solves Hanoing as Hanoi, with colours for pegs.
func (o Options) row(text string) (*Problem, error) {
	if err := spelt(text, o.To, rules.Colours); err != nil {
		return nil, err
	}
	pegs, goal := pegsOfRow(text), pegsOfRow(widened(cmp.Or(o.To, text[len(text)-1:]), len(text)))
	p := &Problem{Size: len(text), State: func() string { return spell(pegs, rules.Colours) }}
	p.Picture = func() picture.Picture { return picture.OfRow(puzzle.Row(p.State()), 0, "") }
	if o.Rule == "abstract" {
		_, _, p.Length = route(pegs, goal)
		p.run = func(moved step) { travel(pegs, goal, moved) }
		p.words = func(square int, _ puzzle.Peg) string {
			return fmt.Sprintf("Change square %d to %c.", square, rules.Colours[pegs[square-1]])
		}
		return p, nil
	}

	if slices.Min(goal) != slices.Max(goal) {
		return nil, errors.New("under the click rule, --to must be one colour")
	}
	costs, colour := clickCosts(pegs), goal[0]
	if o.To == "" {
		colour = puzzle.Peg(slices.Index(costs[:], slices.MinFunc(costs[:], (*big.Int).Cmp)))
	}
	p.Length = costs[colour]
	p.run = func(moved step) { travel(pegs, slices.Repeat([]puzzle.Peg{colour}, len(pegs)), asClicks(pegs, moved)) }
	p.words = func(square int, _ puzzle.Peg) string { return fmt.Sprintf("Click square %d.", square) }
	return p, nil
}

func pegsOfRow(row string) []puzzle.Peg {
	pegs := make([]puzzle.Peg, len(row))
	for i := range pegs {
		pegs[i] = puzzle.Peg(strings.IndexByte(rules.Colours, row[i]))
	}
	return pegs
}

// asClicks makes two clicks of each change of square 1 against the cycle. For a
// given colour nothing is shorter; the model solution says why.
func asClicks(pegs []puzzle.Peg, moved step) step {
	return func(square int, from puzzle.Peg) bool {
		if to, between := pegs[0], (from+1)%3; square == 1 && to != between {
			pegs[0] = between
			if !moved(1, from) {
				return false
			}
			pegs[0], from = to, between
		}
		return moved(square, from)
	}
}

// clickCosts counts the clicks from a row to each colour, adding a square at a time.
func clickCosts(pegs []puzzle.Peg) (costs [3]*big.Int) {
	for goal := range puzzle.Peg(3) {
		costs[goal] = big.NewInt(int64(goal-pegs[0]+3) % 3)
	}
	// onward and back turn a row of one colour to the next in the cycle, and the one before.
	one, onward, back := big.NewInt(1), big.NewInt(1), big.NewInt(2)
	for _, now := range pegs[1:] {
		next, previous := (now+1)%3, (now+2)%3
		costs[next], costs[previous] = sum(costs[previous], one, back), sum(costs[next], one, onward)
		onward, back = sum(back, one, back), sum(onward, one, onward)
	}
	return costs
}
