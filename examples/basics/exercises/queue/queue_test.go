package queue

import (
	"testing"

	"basics/grader/gotest"
)

func TestChecks(t *testing.T) { gotest.Run[Solution](t, "queue") }

// These check one method each, as with: go test ./exercises/queue -run Put

func TestPut(t *testing.T) { gotest.Run[Solution](t, "queue.Put") }

func TestTake(t *testing.T) { gotest.Run[Solution](t, "queue.Take") }

func TestClear(t *testing.T) { gotest.Run[Solution](t, "queue.Clear") }
