package text

import (
	"testing"

	"basics/grader/gotest"
)

func TestChecks(t *testing.T) { gotest.Run[Solution](t, "text") }

// These check one method each, as with: go test ./exercises/text -run Initials

func TestInitials(t *testing.T) { gotest.Run[Solution](t, "text.Initials") }

func TestRotate(t *testing.T) { gotest.Run[Solution](t, "text.Rotate") }
