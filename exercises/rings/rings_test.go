package rings

import (
	"testing"

	"hanoikit/grader/gotest"
)

func TestChecks(t *testing.T) { gotest.Run[Solution](t, "rings") }

// These check one method each, as with: go test ./exercises/rings -run Start

func TestStart(t *testing.T) { gotest.Run[Solution](t, "rings.Start") }

func TestClick(t *testing.T) { gotest.Run[Solution](t, "rings.Click") }

func TestNeighbors(t *testing.T) { gotest.Run[Solution](t, "rings.Neighbors") }

func TestStates(t *testing.T) { gotest.Run[Solution](t, "rings.States") }

func TestSolve(t *testing.T) { gotest.Run[Solution](t, "rings.Solve") }

func TestMoveCount(t *testing.T) { gotest.Run[Solution](t, "rings.MoveCount") }

func TestDistance(t *testing.T) { gotest.Run[Solution](t, "rings.Distance") }
