package tally

import (
	"testing"

	"basics/grader/gotest"
)

func TestChecks(t *testing.T) { gotest.Run[Solution](t, "tally") }

// These check one method each, as with: go test ./exercises/tally -run Count

func TestCount(t *testing.T) { gotest.Run[Solution](t, "tally.Count") }

func TestCommonest(t *testing.T) { gotest.Run[Solution](t, "tally.Commonest") }
