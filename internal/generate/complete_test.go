package main

import (
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hanoikit"
	"hanoikit/grader"
	"hanoikit/grader/catalog"
	"hanoikit/internal/oracle"
)

func TestEveryExerciseIsComplete(t *testing.T) {
	for _, exercise := range catalog.Exercises() {
		require.NoError(t, complete(hanoikit.Source, exercise))
		digests, err := oracle.Digests(t.Context(), exercise)
		require.NoError(t, err)
		assert.True(t, digests == exercise.Digests, "the digests of %s are stale; run: go generate ./...", exercise.Name)
	}
}

type Bare interface {
	Count(n int) uint64
	Forgotten() bool
}

func TestWhatAnExerciseLacksIsNamed(t *testing.T) {
	err := complete(hanoikit.Source, grader.Exercise{
		Name: "bare", Interface: reflect.TypeFor[Bare](), Tasks: []grader.Task{{Name: "Count"}}, Questions: []grader.Question{{ID: "hw9"}},
		Checks: []grader.Check{{ID: "bare/Count/small", Rule: "r", Hint: "h", Trial: grader.Property[string, uint64]{}}, {ID: "bare/Cuont/x"}},
	})
	for _, lack := range []string{
		"Forgotten has no Task", "Forgotten has no check", "the task Count needs", "a property from string to uint64 cannot judge", "bare/Cuont/x needs an id",
		"package puzzle has no interface Bare", "Count(int) uint64 has no model solution", "no handout lists Count", "no handout asks hw9", "hw9 has no answer",
	} {
		assert.ErrorContains(t, err, lack)
	}
}
