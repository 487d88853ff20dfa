// Package puzzle holds the types of the course and one interface for each
// exercise. The comments on an interface's methods are the text of its tasks.
//
// These things hold for every task:
//
//   - Any right answer passes: any order where none is asked for, any of
//     several shortest ways. A nil slice and an empty one are the same answer.
//   - The states that a method is given are legal. It may change its arguments.
//   - A method may print. What it prints is shown beside a failure, and is
//     never taken for its answer.
//   - One Solution serves many calls, one at a time, starting from its zero value.
package puzzle

import "errors"

// ErrTODO is what a stub panics with. A task that does so is "to do", not wrong.
var ErrTODO = errors.New("not written yet")

// The errors of [Hanoi.Trace], in the order in which they apply.
var (
	ErrCharacter = errors.New("a position holds only the letters a to z, colons and spaces")
	ErrFormat    = errors.New("a position is three towers between four colons")
	ErrRepeated  = errors.New("a letter appears twice")
	ErrOrder     = errors.New("a larger disk stands on a smaller one")
)

// Errors returns, by name, the errors that a method can be asked to return.
func Errors() map[string]error {
	return map[string]error{
		"ErrCharacter": ErrCharacter,
		"ErrFormat":    ErrFormat,
		"ErrRepeated":  ErrRepeated,
		"ErrOrder":     ErrOrder,
	}
}
