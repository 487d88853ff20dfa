// Package catalog lists the exercises of the course.
package catalog

import (
	"embed"

	"hanoikit/grader"
	"hanoikit/grader/hanoi"
	"hanoikit/grader/hanoing"
	"hanoikit/grader/rings"
)

// Title names the course, unless course.toml does.
const Title = "Hanoi, Hanoing and the Chinese rings"

//go:embed digests
var digests embed.FS

// Exercises returns the exercises in the order in which to do them.
func Exercises() []grader.Exercise {
	exercises := []grader.Exercise{
		hanoi.Exercise,
		hanoing.Exercise,
		rings.Exercise,
	}
	for i := range exercises {
		recorded, _ := digests.ReadFile("digests/" + exercises[i].Name + ".txt") // go generate writes it
		exercises[i].Digests = string(recorded)
	}
	return exercises
}

// Names returns the names of the exercises.
func Names() []string {
	var names []string
	for _, exercise := range Exercises() {
		names = append(names, exercise.Name)
	}
	return names
}
