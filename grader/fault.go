package grader

import (
	"fmt"

	"hanoikit/grader/picture"
)

// A Kind is a way of failing. Besides these there are the causes of package host.
type Kind string

// The kinds of fault.
const (
	Wrong      Kind = "wrong"
	Illegal    Kind = "illegal"
	Unfinished Kind = "unfinished"
	TooLong    Kind = "too-long"
	Unbuilt    Kind = "build"    // the method is absent or does not compile
	StartUp    Kind = "start-up" // the exercise fails before any method is called
	Ours       Kind = "error"    // the kit or the machine failed, not the student
)

// A Fault is why a check failed.
type Fault struct {
	Kind Kind
	// Message is read after the call and a colon: "move 2 puts disk 2 on disk 1."
	Message string
	Hint    string
	Picture *picture.Picture
	File    string
	Line    int
	// Accepts, if set, reports whether another answer to the same call would
	// have passed. It is how an answer that depends on earlier calls is found.
	Accepts func(answer []byte) bool
	// Inquire, if set, makes more calls to recognise the mistake, and returns a
	// better hint or "".
	Inquire func(Ask) string

	statesAnswer bool // whether Message shows the answer, which then need not be shown again
}

// Hinting sets the hint, unless hint is empty or there is one already.
func (f *Fault) Hinting(hint string) *Fault {
	if f != nil && f.Hint == "" {
		f.Hint = hint
	}
	return f
}

// Showing sets the picture.
func (f *Fault) Showing(p picture.Picture) *Fault {
	if f != nil {
		f.Picture = &p
	}
	return f
}

// Faultf returns a fault of kind k with a formatted message.
func (k Kind) Faultf(format string, args ...any) *Fault {
	return &Fault{Kind: k, Message: fmt.Sprintf(format, args...)}
}
