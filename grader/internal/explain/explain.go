// Package explain puts into words why a student's code gave no answer.
package explain

import (
	"fmt"
	"go/token"
	"path"
	"runtime"
	"slices"
	"strings"
	"time"

	"hanoikit/grader/host"
	"hanoikit/grader/wire"
)

const maxPlaces = 3

// An Account is a failure in words. Its message is read after the call and a colon.
type Account struct {
	Message, Hint string
	File          string
	Line          int
}

// Failure words a failure under the limits that were applied.
func Failure(failure *host.Failure, limits host.Limits) (account Account) {
	failure.Frames = slices.DeleteFunc(failure.Frames, HasNoLine)
	where := places(failure.Frames, ", called from ")
	switch failure.Cause {
	case host.Todo:
		account.Message = "it reaches a stub that is not written yet" + where + "."
	case host.Panicked:
		account.Message, account.Hint = "it panics"+where+": "+failure.Reason, hintPanic
	case host.Exited:
		account.Message, account.Hint = "it ends the program ("+failure.Reason+")"+places(failure.Frames, " or ")+".", hintExit
	case host.StackOverflow:
		account.Message, account.Hint = "the recursion never stops"+where+".", hintRecursion
	case host.Blocked:
		account.Message, account.Hint = "it waits, and never answers"+where+"."+waitLimit(failure, limits), hintBlocked
	case host.OutOfTime:
		account.Message = "it runs out of time" + where + ". " + timeLimit(failure, limits)
	case host.OutOfMemory:
		account.Message, account.Hint = fmt.Sprintf("it runs out of memory%s. The limit is %d MiB.", where, limits.Memory>>20), hintMemory
		if failure.Reason != "" {
			account.Message = fmt.Sprintf("it uses too much%s. The limit is %s.", where, failure.Reason)
		}
	case host.TooLarge:
		account.Message = fmt.Sprintf("the answer is far longer than any right one, or refers back to itself, and was not read. The limit is %d MiB.", wire.MaxAnswer>>20)
	case host.Garbled:
		account.Message = "it writes to the grader's own pipe, so that no answer can be read."
	}
	if len(failure.Frames) > 0 {
		account.File, account.Line = failure.Frames[0].File, failure.Frames[0].Line
	}
	return account
}

func timeLimit(failure *host.Failure, limits host.Limits) string {
	switch {
	case failure.Reason == host.ByTheClock:
		return fmt.Sprintf("The limit is %v by the clock, this check's share of the grading service's time. "+
			"If it passes on your own machine, submit again.", limits.Clock.Round(100*time.Millisecond))
	case limits.Call == 0:
		return fmt.Sprintf("The limit is %v of CPU time.", limits.CPU)
	case limits.Call < limits.CPU:
		return fmt.Sprintf("The limit is %v of CPU time for the whole check, and %v for one call.", limits.CPU, limits.Call)
	default:
		return fmt.Sprintf("The limit is %v of CPU time for the whole check.", limits.CPU)
	}
}

func waitLimit(failure *host.Failure, limits host.Limits) string {
	switch {
	case failure.Earlier+failure.Last == 0: // the runtime saw a deadlock
		return ""
	case limits.Call > 0 && failure.Last > limits.Call:
		return fmt.Sprintf(" The limit is %v for one call.", limits.Call)
	default:
		return fmt.Sprintf(" The limit is %v of waiting in all.", limits.Asleep)
	}
}

func places(frames []host.Frame, separator string) string {
	var names []string
	for _, frame := range frames {
		if name := fmt.Sprintf("%s:%d", path.Base(frame.File), frame.Line); !slices.Contains(names, name) && len(names) < maxPlaces {
			names = append(names, name)
		}
	}
	if len(names) == 0 {
		return ""
	}
	return " at " + strings.Join(names, separator)
}

// Frames turns the calls that may end a program into the stack that os.Exit does not leave.
func Frames(exits []token.Position) (frames []host.Frame) {
	for _, position := range exits {
		frames = append(frames, host.Frame{File: position.Filename, Line: position.Line})
	}
	return frames
}

// NoStart is the message for every method of an exercise that fails at start-up.
func NoStart(exercise, message string) string {
	return fmt.Sprintf("No method of %s could be called, because at start-up %s", exercise, message)
}

// HasNoLine reports whether a frame is in code to which the compiler gave no line, as it does an empty loop.
func HasNoLine(frame host.Frame) bool { return frame.Line <= 1 }

// Killed is what to say where WasKilled holds.
const Killed = "the student's code was ended from outside"

// WasKilled reports whether a guest was ended from outside, given the calls that could end it
// from inside. To Windows the two look alike: each leaves only an exit code.
func WasKilled(failure *host.Failure, exits []token.Position) bool {
	return runtime.GOOS == "windows" && failure.Cause == host.Exited && len(exits) == 0
}
