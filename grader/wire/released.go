package wire

import "hanoikit/puzzle"

// The Hanoi course's errors are known without being registered, as they were in the first release.
func init() {
	Register(puzzle.Errors())
	Register(map[string]error{"ErrTODO": puzzle.ErrTODO})
}
