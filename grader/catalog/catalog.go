// Package catalog lists the exercises of the course.
package catalog

import (
	"hanoikit/grader"
	"hanoikit/grader/hanoi"
	"hanoikit/grader/hanoing"
	"hanoikit/grader/rings"
)

// Exercises returns the exercises in the order in which to do them.
func Exercises() []grader.Exercise {
	return []grader.Exercise{
		hanoi.Exercise,
		hanoing.Exercise,
		rings.Exercise,
	}
}

// Names returns the names of the exercises.
func Names() []string {
	var names []string
	for _, exercise := range Exercises() {
		names = append(names, exercise.Name)
	}
	return names
}
