// Package catalog is the course: its exercises and their checks. Students get all of it.
package catalog

import (
	"embed"

	"basics/tasks"

	"hanoikit/grader"
)

//go:embed digests
var digests embed.FS

// Course returns the course.
func Course() grader.Course {
	return grader.Course{
		Title:    "Go basics",
		Recorded: digests,
		Todo:     tasks.ErrTODO,
		// The errors that a method can be asked to return, by their names in package tasks.
		Errors: map[string]error{"ErrEmpty": tasks.ErrEmpty, "ErrFull": tasks.ErrFull},
		Exercises: []grader.Exercise{
			text, stats, tally, tree, queue,
		},
	}
}
