package hanoi

import (
	"testing"

	"hanoikit/grader/gotest"
)

func TestChecks(t *testing.T) { gotest.Run[Solution](t, "hanoi") }

// These check one method each, as with: go test ./exercises/hanoi -run MoveCount

func TestMoveCount(t *testing.T) { gotest.Run[Solution](t, "hanoi.MoveCount") }

func TestSolve(t *testing.T) { gotest.Run[Solution](t, "hanoi.Solve") }

func TestLegal(t *testing.T) { gotest.Run[Solution](t, "hanoi.Legal") }

func TestNeighbors(t *testing.T) { gotest.Run[Solution](t, "hanoi.Neighbors") }

func TestStates(t *testing.T) { gotest.Run[Solution](t, "hanoi.States") }

func TestPath(t *testing.T) { gotest.Run[Solution](t, "hanoi.Path") }

func TestCircuit(t *testing.T) { gotest.Run[Solution](t, "hanoi.Circuit") }

func TestGather(t *testing.T) { gotest.Run[Solution](t, "hanoi.Gather") }

func TestTrace(t *testing.T) { gotest.Run[Solution](t, "hanoi.Trace") }
