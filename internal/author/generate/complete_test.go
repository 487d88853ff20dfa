package generate

import (
	"reflect"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hanoikit/grader"
	"hanoikit/reference"
)

func TestEveryExerciseIsComplete(t *testing.T) {
	files, err := Files(t.Context(), reference.Kit())
	require.NoError(t, err)
	assert.NoError(t, Write("../../..", files, true))
	files["grader/catalog/digests/rings.txt"] = nil
	assert.ErrorContains(t, Write("../../..", files, true), "stale, so run go generate ./...: grader/catalog/digests/rings.txt")
}

type Bare interface {
	Count(n int) uint64
	Forgotten() bool
}

func TestWhatAnExerciseLacksIsNamed(t *testing.T) {
	err := complete(reference.Kit(), grader.Exercise{
		Name: "bare", Interface: reflect.TypeFor[Bare](), Tasks: []grader.Task{{Name: "Count"}}, Questions: []grader.Question{{ID: "hw9"}},
		Checks: []grader.Check{{ID: "bare/Count/small", Rule: "r", Hint: "h", Trial: grader.Property[string, uint64]{}}, {ID: "bare/Cuont/x"}},
	})
	for _, lack := range []string{
		"Forgotten has no Task", "Forgotten has no check", "the task Count needs", "a property from string to uint64 cannot judge", "bare/Cuont/x needs an id",
		"has no interface Bare", "Count(int) uint64 has no model solution", "no handout lists Count", "no handout asks hw9", "hw9 has no answer",
	} {
		assert.ErrorContains(t, err, lack)
	}
}

type Odd interface {
	Apply(f func(int) int, at time.Time) chan int
}

func TestAnUnsupportedTypeIsNamed(t *testing.T) {
	err := grader.Validate(grader.Exercise{Name: "odd", Interface: reflect.TypeFor[Odd]()})
	for _, says := range []string{"the type func(int) int is not supported", "the type chan int is not", "time.Time is not supported, since its field wall is not exported"} {
		assert.ErrorContains(t, err, says)
	}
}
