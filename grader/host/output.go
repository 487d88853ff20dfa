package host

import "bytes"

const (
	maxPrints = 2 << 10
	maxCrash  = 64 << 10
	// overlap is longer than any sign, so that one split between two writes is found.
	overlap = 64
)

// crashSigns are the ways in which the Go runtime starts its last words.
var crashSigns = [][]byte{
	[]byte("panic: "),
	[]byte("fatal error: "),
	[]byte("runtime: goroutine stack exceeds"),
	[]byte("runtime: out of memory"),
	[]byte("runtime: failed to create new OS thread"),
	[]byte("SIGQUIT: "),
	[]byte("SIGSEGV: "),
}

// Output collects what a guest prints: the start of it, and the runtime's report
// of a crash. The rest is counted and dropped.
type Output struct {
	// Size is the number of bytes printed, less the report of a crash.
	Size int

	head   []byte
	recent []byte
	crash  []byte
}

func (o *Output) Write(p []byte) (int, error) {
	if len(o.crash) >= maxCrash && !bytes.Contains(o.crash, []byte("\ngoroutine ")) {
		// No stack has followed, so the sign was one of the student's own prints.
		o.Size += len(o.crash)
		o.crash, o.recent = nil, nil
	}
	if o.crash != nil {
		o.crash = append(o.crash, p[:min(len(p), max(maxCrash-len(o.crash), 0))]...)
		return len(p), nil
	}
	o.head = append(o.head, p[:min(len(p), maxPrints-len(o.head))]...)
	o.Size += len(p)
	o.recent = append(o.recent, p...)
	start := len(o.recent)
	for _, sign := range crashSigns {
		if at := bytes.Index(o.recent, sign); at >= 0 {
			start = min(start, at)
		}
	}
	if start < len(o.recent) {
		o.crash = bytes.Clone(o.recent[start:])
		o.Size -= len(o.crash)
	}
	o.recent = append(o.recent[:0], o.recent[max(len(o.recent)-overlap, 0):]...)
	return len(p), nil
}

// Prints returns the start of what the student's code printed.
func (o *Output) Prints() string { return string(o.head[:min(len(o.head), o.Size)]) }

func (o *Output) crashReport() string { return string(o.crash) }
