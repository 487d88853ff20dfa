package intake

import "fmt"

// limits bound what is unpacked.
type limits struct {
	entries int
	bytes   int64
}

// The limits on one student's hand-in, and on a whole download. A starter with
// its .git folder and a binary is some hundreds of entries and tens of megabytes.
var (
	studentLimits = limits{entries: 20_000, bytes: 1 << 30}
	classLimits   = limits{entries: 1_000_000, bytes: 64 << 30}
)

const (
	maxNesting     = 4         // archives inside one another
	maxFile        = 1 << 20   // bytes in one Go file, or in a text that is shown
	maxText        = 16 << 20  // bytes in all the Go files of a hand-in
	maxMetadata    = 8 << 20   // bytes in an LMS's list of submissions
	maxAttachment  = 64 << 20  // bytes in one drawing or document
	maxAttached    = 256 << 20 // and in all of them
	maxAttachments = 100
	maxCodeFile    = 200 // Go files graded
)

// A refusal is a hand-in's passing a limit.
type refusal string

func (r refusal) Error() string { return string(r) }

var (
	errTooManyFiles = refusal(fmt.Sprintf("it has too many files; the limit for one hand-in is %d", studentLimits.entries))
	errTooLarge     = refusal(fmt.Sprintf("it unpacks to too much; the limit for one hand-in is %d MiB", studentLimits.bytes>>20))
)

// take counts an entry against the limits.
func (l *limits) take(size int64) error {
	l.entries--
	if l.entries < 0 {
		return errTooManyFiles
	}
	if size < 0 || size > l.bytes {
		return errTooLarge
	}
	l.bytes -= size
	return nil
}
