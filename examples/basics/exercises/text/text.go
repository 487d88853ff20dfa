// Package text is your work on a pair of tasks on strings.
//
// Each method starts as a stub. Replace its panic with your answer, from the top
// down, and see how you are doing with:
//
//	go test ./exercises/text
//
// You may add files and helpers, and import the standard library and your other
// exercises. The handouts are in the folder handouts.
package text

import "basics/tasks"

// Solution holds your answers. You may give it fields; its zero value is used.
type Solution struct{}

// Initials returns the first character of each word, in upper case. Words have
// any amount of white space between them.
//
//	Initials("portable network graphics") = "PNG"
func (s Solution) Initials(phrase string) string {
	panic(tasks.ErrTODO)
}

// Rotate returns s with each of the letters a to z moved on by shift places, from z
// round to a. Other characters stay. shift may be negative.
//
//	Rotate("zoo!", 1) = "app!"
func (solution Solution) Rotate(s string, shift int8) string {
	panic(tasks.ErrTODO)
}
