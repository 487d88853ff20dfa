// Package gotest runs an exercise's checks under go test.
package gotest

import (
	"testing"

	"basics/grader/catalog"

	"hanoikit/grader/gotest"
)

// Run checks Solution against the named exercise.
func Run[Solution any](t *testing.T, name string) {
	gotest.RunCourse[Solution](t, catalog.Course(), name)
}
