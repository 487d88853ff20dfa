package grader

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"hanoikit/grader/host"
	"hanoikit/grader/source"
)

const maxPlaces = 3

const (
	hintRemembers = "Called first, the method gets this input right, but a second call differs. " +
		"Something in a global variable or a field of Solution is left over from an earlier call: start each call afresh."
	hintBeyondSearch = "Inputs this large are beyond any search."
	hintPrints       = "The method printed something but returned nothing. Only what is returned is judged: collect the answer and return it."
	hintRecursion    = "Every recursion needs a base case that every input reaches. Which is the smallest input, and does it stop there?"
	hintLoop         = "Look for a loop whose condition never turns false. A search must remember the states that it has visited."
	hintBlocked      = "A method takes its input from its arguments. It should not sleep, read standard input, or wait on a channel that nobody serves."
	hintExit         = "Return the answer, or an error where the method has one. os.Exit and log.Fatal end the whole program."
	hintPanic        = "Follow this input through the line named, with the smallest and the empty cases in mind."
	hintStartUp      = "Look at the package's init functions and the values of its global variables: they run before any method."
)

// explain puts into words why a call gave no answer.
func (s *Session) explain(check Check, failure *host.Failure) *Fault {
	if key, unbuilt := strings.CutPrefix(failure.Reason, UnbuiltMark); unbuilt {
		if cause, known := s.program.Unbuilt[key]; known {
			cause.Message = fmt.Sprintf("it calls %s, which cannot run. %s", key, cause.Message)
			return &cause
		}
	}
	if failure.Cause == host.Exited {
		failure.Frames = exitsFrom(s.program.Sources, check.Task())
	}
	fault := s.describe(failure, s.limits(check))
	outgrown := failure.Cause == host.OutOfTime || failure.Cause == host.OutOfMemory || failure.Cause == host.TooLarge
	if check.Large() && outgrown {
		fault.Hint = hintBeyondSearch + " " + check.Hint
	}
	return fault
}

func (s *Session) explainStartUp(check Check, failure *host.Failure) *Fault {
	if failure.Cause == host.Exited {
		failure.Frames = exitsFrom(s.program.Sources, source.StartUp)
	}
	fault := s.describe(failure, s.startLimits())
	fault.Message = fmt.Sprintf("No method of %s could be called, because at start-up %s", check.Exercise(), fault.Message)
	fault.Kind, fault.Hint = "start-up", hintStartUp
	return fault
}

func (s *Session) describe(failure *host.Failure, limits host.Limits) *Fault {
	fault := &Fault{Kind: Kind(failure.Cause)}
	where := places(failure.Frames, ", called from ")
	switch failure.Cause {
	case host.Todo:
		fault.Message = "it reaches a stub that is not written yet" + where + "."
	case host.Panicked:
		fault.Message, fault.Hint = "it panics"+where+": "+failure.Reason, hintPanic
	case host.Exited:
		fault.Message, fault.Hint = "it ends the program ("+failure.Reason+")"+places(failure.Frames, " or ")+".", hintExit
	case host.StackOverflow:
		fault.Message, fault.Hint = "the recursion never stops"+where+".", hintRecursion
	case host.Blocked:
		fault.Message, fault.Hint = "it waits, and never answers"+where+".", hintBlocked
	case host.OutOfTime:
		fault.Message, fault.Hint = fmt.Sprintf("it runs out of time%s. The limit is %v of CPU time for the whole check.", where, limits.CPU), hintLoop
		if limits.Call > 0 && limits.Call < limits.CPU {
			fault.Message = fmt.Sprintf("%s, and %v for one call.", strings.TrimSuffix(fault.Message, "."), limits.CPU/2)
		}
	case host.OutOfMemory:
		fault.Message, fault.Hint = fmt.Sprintf("it runs out of memory%s. The limit is %d MiB.", where, limits.Memory>>20), hintLoop
	case host.TooLarge:
		fault.Message = "the answer is far longer than any right one, and was not read."
	case host.Garbled:
		fault.Message = "it writes to the grader's own pipe, so that no answer can be read."
	}
	if len(failure.Frames) > 0 {
		fault.File, fault.Line = failure.Frames[0].File, failure.Frames[0].Line
	}
	return fault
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

// exitsFrom stands in for the stack that os.Exit does not leave.
func exitsFrom(files source.Files, function string) []host.Frame {
	var frames []host.Frame
	for _, position := range source.Parse(files).Exits(function) {
		frames = append(frames, host.Frame{File: position.Filename, Line: position.Line})
	}
	return frames
}
