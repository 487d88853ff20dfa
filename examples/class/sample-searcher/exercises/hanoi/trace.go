// A sample submission, invented for examples/class. Written by go generate.

package hanoi

import (
	"slices"
	"strings"

	"hanoikit/puzzle"
)

const middle puzzle.Peg = 1

// Trace is Gather between a reader and a writer of the notation.
func (s Solution) Trace(position string) ([]string, error) {
	t, letters, err := read(position)
	if err != nil {
		return nil, err
	}
	lines := []string{write(t, letters)}
	for _, m := range s.Gather(t, middle) {
		play(&t, m)
		lines = append(lines, write(t, letters))
	}
	return lines, nil
}

// read returns a position's state, and the letter of each disk, smallest first.
func read(position string) (t puzzle.Towers, letters []byte, err error) {
	if strings.Trim(position, "abcdefghijklmnopqrstuvwxyz: ") != "" {
		return t, nil, puzzle.ErrCharacter
	}
	fields := strings.Split(strings.ReplaceAll(position, " ", ""), ":")
	if len(fields) != 5 || fields[0] != "" || fields[4] != "" {
		return t, nil, puzzle.ErrFormat
	}
	letters = []byte(strings.Join(fields, ""))
	slices.Sort(letters)
	slices.Reverse(letters)
	if len(slices.Compact(slices.Clone(letters))) < len(letters) {
		return t, nil, puzzle.ErrRepeated
	}
	for peg, tower := range fields[1:4] {
		if !slices.IsSorted([]byte(tower)) {
			return t, nil, puzzle.ErrOrder
		}
		for _, letter := range []byte(tower) {
			t[peg] = append(t[peg], slices.Index(letters, letter)+1)
		}
	}
	return t, letters, nil
}

func write(t puzzle.Towers, letters []byte) string {
	var line strings.Builder
	line.WriteByte(':')
	for _, disks := range t {
		for _, disk := range disks {
			line.WriteByte(letters[disk-1])
		}
		line.WriteString(strings.Repeat(" ", len(letters)-len(disks)))
		line.WriteByte(':')
	}
	return line.String()
}
