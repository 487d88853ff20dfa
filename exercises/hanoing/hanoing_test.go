package hanoing

import (
	"testing"

	"hanoikit/grader/gotest"
)

func TestChecks(t *testing.T) { gotest.Run[Solution](t, "hanoing") }

// These check one method each, as with: go test ./exercises/hanoing -run Neighbors

func TestNeighbors(t *testing.T) { gotest.Run[Solution](t, "hanoing.Neighbors") }

func TestClick(t *testing.T) { gotest.Run[Solution](t, "hanoing.Click") }

func TestToTowers(t *testing.T) { gotest.Run[Solution](t, "hanoing.ToTowers") }

func TestSolve(t *testing.T) { gotest.Run[Solution](t, "hanoing.Solve") }

func TestSolveClicks(t *testing.T) { gotest.Run[Solution](t, "hanoing.SolveClicks") }

func TestWorstCase(t *testing.T) { gotest.Run[Solution](t, "hanoing.WorstCase") }

func TestWorstCaseClicks(t *testing.T) { gotest.Run[Solution](t, "hanoing.WorstCaseClicks") }
