package tree

import (
	"testing"

	"basics/grader/gotest"
)

func TestChecks(t *testing.T) { gotest.Run[Solution](t, "tree") }

// These check one method each, as with: go test ./exercises/tree -run Insert

func TestInsert(t *testing.T) { gotest.Run[Solution](t, "tree.Insert") }

func TestHeight(t *testing.T) { gotest.Run[Solution](t, "tree.Height") }
