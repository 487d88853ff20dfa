package wire

import (
	"errors"
	"maps"
	"slices"

	"hanoikit/puzzle"
)

const maxErrorText = 200

var (
	sentinels     = puzzle.Errors()
	sentinelNames = slices.Sorted(maps.Keys(sentinels))
)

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

// AppendError adds an error, or nil, to buf. It is read back as an Error.
func AppendError(buf []byte, err error) []byte {
	buf = AppendBool(buf, err != nil)
	if err == nil {
		return buf
	}
	text := err.Error()
	names := slices.DeleteFunc(slices.Clone(sentinelNames), func(name string) bool { return !errors.Is(err, sentinels[name]) })
	buf = AppendUint(AppendString(buf, text[:min(len(text), maxErrorText)]), uint64(len(names)))
	for _, name := range names {
		buf = AppendString(buf, name)
	}
	return buf
}
