package stats

import (
	"testing"

	"basics/grader/gotest"
)

func TestChecks(t *testing.T) { gotest.Run[Solution](t, "stats") }

// These check one method each, as with: go test ./exercises/stats -run Mean

func TestMean(t *testing.T) { gotest.Run[Solution](t, "stats.Mean") }

func TestScale(t *testing.T) { gotest.Run[Solution](t, "stats.Scale") }
