package solve

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"hanoikit/puzzle"
)

// A position is a state of Hanoi whose disks have names, the smallest first.
type position struct {
	names []string
	pegs  []puzzle.Peg
}

// A token is a colon, a letter, or a name with its brackets.
type token struct {
	text   string
	column int
}

// A placedError is one of the puzzle's errors, at a column of the text.
type placedError struct {
	kind   error
	column int
	reason string
}

func (e placedError) Error() string { return fmt.Sprintf("column %d: %s", e.column, e.reason) }
func (e placedError) Unwrap() error { return e.kind }

func tokens(text string) ([]token, error) {
	var all []token
	for runes, i := []rune(text), 0; i < len(runes); i++ {
		switch r := runes[i]; {
		case r == ' ':
		case r == ':' || r >= 'a' && r <= 'z':
			all = append(all, token{string(r), i + 1})
		case r == '[':
			length := slices.IndexFunc(runes[i+1:], func(r rune) bool { return r == '[' || r == ']' || r == ':' || !unicode.IsGraphic(r) })
			if length < 1 || runes[i+1+length] != ']' {
				return nil, placedError{puzzle.ErrCharacter, i + 1, "this bracket should hold a name, with no colon in it, and close"}
			}
			all = append(all, token{string(runes[i : i+length+2]), i + 1})
			i += length + 1
		default:
			return nil, placedError{puzzle.ErrCharacter, i + 1, fmt.Sprintf("%q is not allowed: use a to z, [names], colons and spaces", r)}
		}
	}
	return all, nil
}

// An order ranks the names of disks: a larger disk has a lower rank.
type order map[string]int

// readOrder reads names from the largest down. By default they are a to z.
func readOrder(text string) (order, error) {
	if text == "" {
		text = "abcdefghijklmnopqrstuvwxyz"
	}
	all, err := tokens(text)
	if err != nil {
		return nil, fmt.Errorf("--order, %w", err)
	}
	ranks := order{}
	for rank, name := range all {
		if _, repeated := ranks[name.text]; repeated || name.text == ":" {
			return nil, fmt.Errorf("--order, column %d: list each name once, largest first, with no colons", name.column)
		}
		ranks[name.text] = rank
	}
	return ranks, nil
}

// towersOf checks the colons, and returns the disks with the tower of each.
func towersOf(all []token, end int) (disks []token, pegs []puzzle.Peg, err error) {
	const form = "a position is three towers between four colons, as in :ab:c::"
	colons := 0
	for _, t := range all {
		switch {
		case t.text == ":" && colons == 4:
			return nil, nil, placedError{puzzle.ErrFormat, t.column, "a fifth colon; " + form}
		case t.text == ":":
			colons++
		case colons == 0 || colons == 4:
			return nil, nil, placedError{puzzle.ErrFormat, t.column, t.text + " is outside the colons; " + form}
		default:
			disks, pegs = append(disks, t), append(pegs, puzzle.Peg(colons-1))
		}
	}
	if colons < 4 {
		return nil, nil, placedError{puzzle.ErrFormat, end, "a colon is missing; " + form}
	}
	return disks, pegs, nil
}

func (o order) read(text string) (position, error) {
	all, err := tokens(text)
	if err != nil {
		return position{}, err
	}
	disks, pegs, err := towersOf(all, utf8.RuneCountInString(text)+1)
	if err != nil {
		return position{}, err
	}
	pegOf := map[string]puzzle.Peg{}
	var p position
	for i, disk := range disks {
		if _, repeated := pegOf[disk.text]; repeated {
			return position{}, placedError{puzzle.ErrRepeated, disk.column, disk.text + " appears twice"}
		}
		if _, ranked := o[disk.text]; !ranked {
			return position{}, placedError{puzzle.ErrCharacter, disk.column, "the size of " + disk.text + " is unknown: list every name, largest first, with --order '[a][b]'"}
		}
		pegOf[disk.text], p.names = pegs[i], append(p.names, disk.text)
	}
	for i := 1; i < len(disks); i++ {
		if pegs[i] == pegs[i-1] && o[disks[i].text] < o[disks[i-1].text] {
			return position{}, placedError{puzzle.ErrOrder, disks[i].column, disks[i].text + " is larger than " + disks[i-1].text + ", and cannot stand on it"}
		}
	}
	slices.SortFunc(p.names, func(a, b string) int { return o[b] - o[a] })
	for _, name := range p.names {
		p.pegs = append(p.pegs, pegOf[name])
	}
	return p, nil
}

// String writes the position with each tower padded to the width of all the names.
func (p position) String() string {
	line := ":"
	for peg := range puzzle.Peg(3) {
		var tower strings.Builder
		elsewhere := 0
		for disk, name := range slices.Backward(p.names) {
			if p.pegs[disk] == peg {
				tower.WriteString(name)
			} else {
				elsewhere += utf8.RuneCountInString(name)
			}
		}
		line += tower.String() + strings.Repeat(" ", elsewhere) + ":"
	}
	return line
}
