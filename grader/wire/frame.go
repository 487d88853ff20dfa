// Package wire is the language that the grader and the guest speak: frames, and
// the values inside them.
//
// The guest opens with Ready. The grader then sends Method and Memory, any number
// of Calls and one Run, and the guest answers each call with one frame. The package
// is linked into every guest, so it imports little.
package wire

import (
	"bufio"
	"encoding/binary"
	"io"
	"slices"
)

// MaxAnswer is the size in bytes of the largest answer, and of any frame. The
// largest right answer of the course is about a twentieth of it.
const MaxAnswer = 1 << 20

// A Kind says what a frame holds.
type Kind byte

// Frames from the grader.
const (
	Method      Kind = 'M' // the name of the method to call from now on, on a new Solution
	Memory      Kind = 'L' // the limit on memory, in bytes
	Calls       Kind = 'C' // the arguments of one call after another, each after its length
	Run         Kind = 'R' // make the calls, and send the answers as is fastest
	RunStepwise Kind = 'S' // make the calls, and send each answer before the next call
)

// Frames from the guest.
const (
	Launched Kind = 'l' // a sandbox is about to start the student's code; sent again if it could not
	Ready    Kind = 'r' // start-up is over
	Untidy   Kind = 'u' // as Ready, but start-up left goroutines running or much memory in use
	Answer   Kind = 'a' // the results of a call
	Todo     Kind = 't' // the call reached a stub; holds the stack
	Panic    Kind = 'p' // the call panicked; holds the reason, a zero byte and the stack
	TooLarge Kind = 'x' // the results exceed MaxAnswer
)

// AppendFrame adds one frame to buf.
func AppendFrame(buf []byte, kind Kind, body []byte) []byte {
	buf = append(buf, byte(kind))
	buf = binary.LittleEndian.AppendUint32(buf, uint32(len(body)))
	return append(buf, body...)
}

// A Reader reads frames from a source that may be hostile.
type Reader struct {
	source *bufio.Reader
	header [5]byte
	body   []byte
}

// NewReader returns a Reader of source.
func NewReader(source io.Reader) *Reader {
	return &Reader{source: bufio.NewReaderSize(source, 64<<10)}
}

// Next returns the next frame. The body is valid until the following call.
func (r *Reader) Next() (Kind, []byte, error) {
	if _, err := io.ReadFull(r.source, r.header[:]); err != nil {
		return 0, nil, err
	}
	size := binary.LittleEndian.Uint32(r.header[1:])
	if size > MaxAnswer {
		return 0, nil, ErrMalformed
	}
	r.body = slices.Grow(r.body[:0], int(size))[:size]
	if _, err := io.ReadFull(r.source, r.body); err != nil {
		return 0, nil, err
	}
	return Kind(r.header[0]), r.body, nil
}
