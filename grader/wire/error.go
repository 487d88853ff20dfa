package wire

import (
	"errors"
	"slices"

	"hanoikit/puzzle"
)

const maxErrorText = 200

var sentinels = puzzle.Errors()

// An Error is what is left of an error after its trip from the guest.
type Error struct {
	Text string
	// Names are those of the puzzle's errors that it matched, sorted.
	Names []string
}

func (e Error) Error() string { return e.Text }

// Is makes errors.Is say of e what it said of the original.
func (e Error) Is(target error) bool {
	return slices.ContainsFunc(e.Names, func(name string) bool { return errors.Is(sentinels[name], target) })
}

func describe(err error) Error {
	text := err.Error()
	described := Error{Text: text[:min(len(text), maxErrorText)]}
	for name, sentinel := range sentinels {
		if errors.Is(err, sentinel) {
			described.Names = append(described.Names, name)
		}
	}
	slices.Sort(described.Names)
	return described
}
