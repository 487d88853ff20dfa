package rules

import (
	"fmt"
	"slices"
	"strings"

	"hanoikit/puzzle"
)

// A Position is a state in the notation of 1984.
type Position struct {
	Placement Placement
	Letters   string // the letter of each disk, smallest disk first
}

// ReadPosition reads the notation. Its error wraps the puzzle's, and says why.
func ReadPosition(text string) (Position, error) {
	for _, r := range text {
		if r != ':' && r != ' ' && (r < 'a' || r > 'z') {
			return Position{}, NotationError{puzzle.ErrCharacter, fmt.Sprintf("it holds %q", r)}
		}
	}
	fields := strings.Split(strings.ReplaceAll(text, " ", ""), ":")
	if len(fields) != 5 {
		return Position{}, NotationError{puzzle.ErrFormat, fmt.Sprintf("the number of colons is %d, not 4", len(fields)-1)}
	}
	if fields[0]+fields[4] != "" {
		return Position{}, NotationError{puzzle.ErrFormat, fmt.Sprintf("%q stands outside the colons", fields[0]+fields[4])}
	}
	var letters, pegs []byte
	for letter := byte('z'); letter >= 'a'; letter-- {
		if strings.Count(text, string(letter)) > 1 {
			return Position{}, NotationError{puzzle.ErrRepeated, fmt.Sprintf("%q appears more than once", letter)}
		}
		if peg := slices.IndexFunc(fields[1:], func(tower string) bool { return strings.IndexByte(tower, letter) >= 0 }); peg >= 0 {
			letters, pegs = append(letters, letter), append(pegs, byte('0'+peg))
		}
	}
	for _, tower := range fields {
		for i := 1; i < len(tower); i++ {
			if tower[i] < tower[i-1] {
				return Position{}, NotationError{puzzle.ErrOrder, fmt.Sprintf("%q stands on the smaller %q", tower[i], tower[i-1])}
			}
		}
	}
	return Position{Placement: Placement(pegs), Letters: string(letters)}, nil
}

// A NotationError is one of the puzzle's errors, with the reason it applies.
type NotationError struct {
	Kind   error
	Reason string
}

func (e NotationError) Error() string { return e.Reason }
func (e NotationError) Unwrap() error { return e.Kind }

// String writes the position with each tower padded to the number of disks.
func (p Position) String() string {
	line := []byte{':'}
	for _, disks := range p.Placement.Towers() {
		for _, disk := range disks {
			line = append(line, p.Letters[disk-1])
		}
		line = append(append(line, strings.Repeat(" ", len(p.Letters)-len(disks))...), ':')
	}
	return string(line)
}

// Compact writes the position with no spaces.
func (p Position) Compact() string { return strings.ReplaceAll(p.String(), " ", "") }

// FirstLetters returns the Letters of n disks, at most 26, whose largest is a.
func FirstLetters(n int) string {
	const descending = "zyxwvutsrqponmlkjihgfedcba"
	return descending[len(descending)-n:]
}
