package gotest

import (
	"testing"

	"hanoikit/grader/catalog"
)

// Run is [RunCourse] for the Hanoi course.
func Run[Solution any](t *testing.T, name string) { RunCourse[Solution](t, catalog.Course(), name) }
