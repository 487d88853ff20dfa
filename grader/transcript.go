package grader

import (
	"bytes"
	"slices"
	"sync"
)

// What is remembered of one check. Right answers come in a few common forms.
const (
	maxTranscripts     = 6
	maxTranscriptBytes = 2 << 20
)

// transcripts holds full sets of answers that passed a property. Most of a class
// gives answers that someone has given before, and those need no judging again.
type transcripts struct {
	mu   sync.Mutex
	kept [][][]byte
}

// A transcript is one submission's answers so far.
type transcript struct {
	answers [][]byte
	size    int
	novel   bool // whether any answer had to be judged
	// related is set if answers are judged against one another. Then only a
	// transcript that has agreed so far can vouch for the next.
	related bool
	vouch   [][][]byte
}

func (t *transcripts) begin(related bool) *transcript {
	t.mu.Lock()
	defer t.mu.Unlock()
	return &transcript{related: related, vouch: slices.Clone(t.kept)}
}

func (t *transcripts) keep(run *transcript) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if run.novel && run.size <= maxTranscriptBytes && len(t.kept) < maxTranscripts {
		t.kept = append(t.kept, run.answers)
	}
}

// next takes the answer to call i, and has it judged unless it is known to be right.
func (t *transcript) next(i int, answer []byte, verdict func(i int, answer []byte) *Fault) *Fault {
	differs := func(known [][]byte) bool { return !bytes.Equal(known[i], answer) }
	if t.related {
		t.vouch = slices.DeleteFunc(t.vouch, differs)
	}
	t.size += len(answer)
	for _, known := range t.vouch {
		if !differs(known) {
			t.answers = append(t.answers, known[i])
			return nil
		}
	}
	if t.related && !t.novel {
		for earlier, skipped := range t.answers {
			verdict(earlier, skipped) // the judge must have seen them
		}
	}
	var copied []byte
	if t.size <= maxTranscriptBytes {
		copied = bytes.Clone(answer)
	}
	t.novel, t.answers = true, append(t.answers, copied)
	return verdict(i, answer)
}
