package queue

import (
	"testing"

	"basics/grader/gotest"
)

func TestChecks(t *testing.T) { gotest.Run[Solution](t, "queue") }
