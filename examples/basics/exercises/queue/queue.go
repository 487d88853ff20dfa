// Package queue is your work on a queue of at most five strings, kept in the fields of Solution. Its zero
// value is empty.
//
// Each method starts as a stub. Replace its panic with your answer, from the top
// down, and see how you are doing with:
//
//	go test ./exercises/queue
//
// You may add files and helpers, and import the standard library and your other
// exercises. The handouts are in the folder handouts.
package queue

import "basics/tasks"

// Solution holds your answers. You may give it fields; its zero value is used.
type Solution struct{}

// Put adds item at the back, or returns tasks.ErrFull.
func (s *Solution) Put(item string) error {
	panic(tasks.ErrTODO)
}

// Take removes the item at the front and returns it, or returns tasks.ErrEmpty.
func (s *Solution) Take() (string, error) {
	panic(tasks.ErrTODO)
}

// Clear removes every item.
func (s *Solution) Clear() {
	panic(tasks.ErrTODO)
}
