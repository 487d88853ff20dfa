// Package solve solves the puzzles at any size, a move at a time.
package solve

import (
	"fmt"
	"math/big"
	"strings"

	"hanoikit/grader/picture"
	"hanoikit/grader/rules"
	"hanoikit/puzzle"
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

// widened returns a goal that may be given as one character, at full length.
func widened(goal string, n int) string { return strings.Repeat(goal, n/len(goal)) }

// spell writes each peg as that character of an alphabet.
func spell(pegs []puzzle.Peg, alphabet string) string {
	text := make([]byte, len(pegs))
	for i, peg := range pegs {
		text[i] = alphabet[peg]
	}
	return string(text)
}
