package grader_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"hanoikit/grader"
)

func TestALongFailureIsShrunk(t *testing.T) {
	long := "Sorted({}); Push(1); Pop(); Push(2); Sorted({1}); Push(3); Push(4); Pop(); Push(5); Push(6); Sorted({}); Pop(); Pop()"
	assert.Regexp(t, `^(Push\(\d\); ){4}Pop\(\): got \d, want 6\.$`, try("numbers/Pop/long", grader.Sequence{Examples: []string{long}}))
}

func TestASlipInASequenceIsOurs(t *testing.T) {
	for call, says := range map[string]string{"Psh(1)": "has no method Psh", `Push("a;b")`: `Push("a;b") does not fit Push(int)`, "Pop": "is not a call", "Push(1)": "none can fail"} {
		assert.Regexp(t, "^the check could not be prepared", try("numbers/Pop/x", grader.Sequence{Calls: []string{call}}))
		assert.Contains(t, try("numbers/Pop/x", grader.Sequence{Calls: []string{call}}), says)
	}
}
