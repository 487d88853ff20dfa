package reference_test

import (
	"testing"

	"basics/reference"

	"hanoikit/grader/instructor"
)

func TestTheCourseIsCompleteAndItsModelSolutionsPass(t *testing.T) {
	if err := instructor.Check(t.Context(), reference.Kit(), ".."); err != nil {
		t.Fatal(err)
	}
}
