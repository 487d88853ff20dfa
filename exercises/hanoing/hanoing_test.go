package hanoing

import (
	"testing"

	"hanoikit/grader/gotest"
)

func TestChecks(t *testing.T) { gotest.Run[Solution](t, "hanoing") }
