package explain

import (
	"fmt"
	"strings"
	"time"

	"hanoikit/grader/host"
)

// Hints that need no more than the kind of failure.
const (
	hintRecursion = "Every recursion needs a base case that every input reaches. Which is the smallest input, and does it stop there?"
	hintMemory    = "Look for a loop that appends without end, or for a list or table that grows much faster than the answer."
	hintBlocked   = "A method takes its input from its arguments. It should not sleep, read standard input, or wait on a channel that nobody serves."
	hintExit      = "Return the answer, or an error where the method has one. os.Exit and log.Fatal end the whole program."
	hintPanic     = "Follow this input through the line named, with the smallest and the empty cases in mind."
)

// Hints for which the caller has the evidence.
const (
	Remembers = "Called first, the method gets this input right, but a second call differs. " +
		"Something in a global variable or a field of Solution is left over from an earlier call: start each call afresh."
	SharesState = "On its own this sequence is right, but not after others. Each starts with a new Solution, " +
		"so keep the state in its fields, and not in a global variable."
	Prints  = "The method printed something but returned nothing. Only what is returned is judged: collect the answer and return it."
	Flood   = "It printed megabytes, and putting that much into words takes time. Take the prints out, and if it still runs out, look for a loop that never ends."
	StartUp = "Init functions and the values of global variables run before any method. " +
		"Follow this one by hand, or move its work into the method that needs it. A global array counts against the limit on memory."
	BeyondSearch = "Inputs this large are beyond any search."
	Revisits     = "A search must remember each state as it joins the queue, and never queue one twice."
	RawDigit     = "The answer holds the byte 0 or 1, which is not the character '0' or '1'. A character needs its single quotes: '1' is the byte 49."
)

// Calls is the only hint for a method that calls a failing one.
func Calls(caller, callee string) string {
	return fmt.Sprintf("%s may be right, but it calls %s, which fails: mend that first.", caller, callee)
}

// AnyOf is for a sequence that fails, and has called other methods on the way.
func AnyOf(others []string) string {
	return "The mistake may also be in an earlier call: " + strings.Join(others, " or ") + "."
}

// SharedAppend is for a loop that keeps several appends to one slice.
func SharedAppend(place, slice string) string {
	return fmt.Sprintf("At %s, each turn of the loop appends to the same %s and keeps the result. Those results can share one array, "+
		"so that a later one overwrites an earlier. Copy first: append(slices.Clone(%[2]s), ...).", place, slice)
}

// RawDigitAt is for code that takes a number for a digit.
func RawDigitAt(place string) string {
	return fmt.Sprintf("At %s, a character is compared with a bare number. The character '1' is the byte 49, not 1: it needs its single quotes.", place)
}

// atOnce is the most time in which answers can be said to have come at once.
const atOnce = 60 * time.Millisecond

// Grew reports whether the calls before a time-out took time too.
func Grew(failure *host.Failure) bool { return failure.Earlier > atOnce }

// TimeOut says what a time-out shows, given how many calls were answered before it.
func TimeOut(failure *host.Failure, answered int) string {
	switch {
	case answered == 0:
		return "It did not answer even the first input. Try smaller ones: if they take no time, look for a loop that never ends on this one. " +
			"If each size takes several times as long as the last, it does more work than the answer needs."
	case !Grew(failure):
		return "It answered every earlier input at once, and stopped at this one. Look for a loop whose condition never turns false here, " +
			"as when a number overflows its type, or for work that jumps at this size."
	default:
		return "It kept answering, but its time grew with the inputs until it ran out. Look for work that is done again and again, " +
			"such as copying a whole list at each step, or working out one value many times."
	}
}
