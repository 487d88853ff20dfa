// A sample submission, invented for examples/class. Written by go generate.

package hanoi

import (
	"fmt"
	"sort"
	"strings"

	"hanoikit/puzzle"
)

func (s *Solution) Trace(position string) ([]string, error) {
	var letters []rune
	var foreign, outside, repeated, disordered bool
	pegOf, colons, below := map[rune]puzzle.Peg{}, 0, ':'
	for _, c := range strings.ReplaceAll(position, " ", "") {
		_, again := pegOf[c]
		if c == ':' {
			colons++
		} else {
			foreign, outside = foreign || c < 'a' || c > 'z', outside || colons == 0 || colons > 3
			repeated, disordered = repeated || again, disordered || c < below
			pegOf[c], letters = puzzle.Peg(colons-1), append(letters, c)
		}
		below = c
	}
	problems := []error{puzzle.ErrCharacter, puzzle.ErrFormat, puzzle.ErrRepeated, puzzle.ErrOrder}
	for i, applies := range []bool{foreign, outside || colons != 4, repeated, disordered} {
		if applies {
			return []string{"ignored"}, fmt.Errorf("reading %q: %w", position, problems[i])
		}
	}
	sort.Slice(letters, func(i, j int) bool { return letters[i] > letters[j] })
	pegs := []puzzle.Peg{0}
	for _, c := range letters {
		pegs = append(pegs, pegOf[c])
	}
	var lines []string
	show := func() {
		var words [3][]rune
		for i := len(letters) - 1; i >= 0; i-- {
			words[pegOf[letters[i]]] = append(words[pegOf[letters[i]]], letters[i])
		}
		n := len(letters)
		lines = append(lines, fmt.Sprintf(":%-*s:%-*s:%-*s:", n, string(words[0]), n, string(words[1]), n, string(words[2])))
	}
	show()
	for _, m := range pile(nil, pegs, len(letters), 1) {
		pegOf[letters[m.Disk-1]] = m.To
		show()
	}
	return lines, nil
}
