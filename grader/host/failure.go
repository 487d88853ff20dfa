package host

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A Cause is a way in which a student's code gives no answer.
type Cause string

// The causes, named as results name them.
const (
	Todo          Cause = "todo"
	Panicked      Cause = "panic"
	Exited        Cause = "exit"
	StackOverflow Cause = "recursion"
	OutOfTime     Cause = "time"
	OutOfMemory   Cause = "memory"
	Blocked       Cause = "blocked"
	TooLarge      Cause = "too-large"
	Garbled       Cause = "garbled"
)

// ByTheClock is the Reason of a Failure that passed Limits.Clock and no other limit.
const ByTheClock = "by the clock"

// A Failure is the student's code giving no answer.
type Failure struct {
	Cause  Cause
	Reason string  // a panic's value, an exit status, or a limit that is not in Limits
	Frames []Frame // the student's own calls in progress, innermost first
	// If a limit on time was passed, Last is the time of the call in progress, and
	// Earlier that of the calls before it.
	Earlier, Last time.Duration
}

func (f *Failure) Error() string { return strings.TrimSpace(string(f.Cause) + " " + f.Reason) }

// A Frame is a place in a student's code.
type Frame struct {
	File string // as "exercises/hanoi/hanoi.go"
	Line int
}

var framePattern = regexp.MustCompile(`(?m)^\S*/exercises/\S+\(.*\n\t(?:.*/)?(exercises/[^\n]+/[^/\n]+\.go):(\d+)`)

// studentFrames picks the student's frames out of the first stack that has any.
func studentFrames(trace string) []Frame {
	var frames []Frame
	for stack := range strings.SplitSeq(trace, "\n\n") {
		for _, match := range framePattern.FindAllStringSubmatch(stack, 100) {
			if line, err := strconv.Atoi(match[2]); err == nil && !strings.HasSuffix(match[1], "_test.go") {
				frames = append(frames, Frame{File: match[1], Line: line})
			}
		}
		if len(frames) > 0 {
			break
		}
	}
	return frames
}

var noMemory = regexp.MustCompile(`out of memory|cannot allocate memory|failed to reserve`)

// refusedMemory reports whether a crash came of asking the system for memory in vain.
func refusedMemory(report string) bool {
	opening, _, _ := strings.Cut(report, "\n\n")
	return noMemory.MatchString(opening)
}

// diagnose reads the runtime's report of a crash, which is empty after os.Exit.
func diagnose(report, exitStatus string) error {
	headline, _, _ := strings.Cut(report, "\n")
	opening, _, _ := strings.Cut(report, "\n\n")
	failure := &Failure{Frames: studentFrames(report)}
	switch {
	case report == "":
		failure.Cause, failure.Reason = Exited, exitStatus
	case strings.Contains(headline, "failed to create new OS thread"):
		return errors.New("the machine refused the student's code a thread")
	case strings.Contains(opening, "stack overflow"):
		failure.Cause, failure.Frames = StackOverflow, mostRepeated(failure.Frames)
	case refusedMemory(report):
		failure.Cause = OutOfMemory
	case strings.Contains(headline, "deadlock!"):
		failure.Cause = Blocked
	default:
		failure.Cause = Panicked
		_, failure.Reason, _ = strings.Cut(headline, ": ")
	}
	return failure
}

// mostRepeated returns the call that a runaway recursion keeps making.
func mostRepeated(frames []Frame) []Frame {
	if len(frames) == 0 {
		return nil
	}
	counts := map[Frame]int{}
	for _, frame := range frames {
		counts[frame]++
	}
	return []Frame{slices.MaxFunc(frames, func(a, b Frame) int { return counts[a] - counts[b] })}
}
