// Package catalog is the Hanoi course, as a value.
package catalog

import (
	"embed"

	"hanoikit/grader"
	"hanoikit/grader/hanoi"
	"hanoikit/grader/hanoing"
	"hanoikit/grader/rings"
	"hanoikit/puzzle"
)

// Title names the course, unless course.toml does.
const Title = "Hanoi, Hanoing and the Chinese rings"

//go:embed digests
var digests embed.FS

// Course returns the course.
func Course() grader.Course {
	return grader.Course{Title: Title, Todo: puzzle.ErrTODO, Errors: puzzle.Errors(), Recorded: digests, Exercises: []grader.Exercise{
		hanoi.Exercise,
		hanoing.Exercise,
		rings.Exercise,
	}}
}

// Exercises returns the exercises in the order in which to do them.
func Exercises() []grader.Exercise { return Course().Complete().Exercises }

// Names returns the names of the exercises.
func Names() []string { return Course().Names() }
