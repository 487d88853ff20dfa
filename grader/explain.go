package grader

import (
	"fmt"
	"go/ast"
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
	hintFlood        = "It printed megabytes, and putting that much into words takes time. Take the prints out, and if it still runs out, look for a loop that never ends."
	hintRecursion    = "Every recursion needs a base case that every input reaches. Which is the smallest input, and does it stop there?"
	hintLoop         = "Look for a loop whose condition never turns false. A search must remember the states that it has visited."
	hintBlocked      = "A method takes its input from its arguments. It should not sleep, read standard input, or wait on a channel that nobody serves."
	hintExit         = "Return the answer, or an error where the method has one. os.Exit and log.Fatal end the whole program."
	hintPanic        = "Follow this input through the line named, with the smallest and the empty cases in mind."
	hintStartUp      = "Look at the package's init functions and the values of its global variables: they run before any method. " +
		"A global array counts against the limit on memory."
)

// explain puts into words why a call gave no answer.
func (s *Session) explain(check Check, failure *host.Failure) *Fault {
	if fault := s.explainStandIn(failure); fault != nil {
		return fault
	}
	if failure.Cause == host.Exited {
		failure.Frames = exitsFrom(s.outline(check), s.outline(check).Methods(check.Task()))
	}
	fault := describe(failure, s.limits(check))
	outgrown := failure.Cause == host.OutOfTime || failure.Cause == host.OutOfMemory || failure.Cause == host.TooLarge
	if check.Large() && outgrown {
		fault.Hint = hintBeyondSearch + " " + check.Hint
	}
	return fault
}

// explainStandIn explains the panic of a method that did not compile, or returns nil.
func (s *Session) explainStandIn(failure *host.Failure) *Fault {
	key, marked := strings.CutPrefix(failure.Reason, UnbuiltMark)
	cause, known := s.program.Unbuilt[key]
	if !marked || !known {
		return nil
	}
	cause.Message = fmt.Sprintf("it calls %s, which cannot run. %s", key, cause.Message)
	return &cause
}

func (s *Session) explainStartUp(check Check, failure *host.Failure) *Fault {
	if failure.Cause == host.Exited {
		all := source.Parse(s.program.Sources) // the exit may be in an exercise that this one imports
		failure.Frames = exitsFrom(all, all.StartUp)
	}
	fault := s.explainStandIn(failure)
	if fault == nil {
		fault = describe(failure, s.startLimits())
		fault.Hint = hintStartUp
	}
	fault.Message = fmt.Sprintf("No method of %s could be called, because at start-up %s", check.Exercise(), fault.Message)
	fault.Kind = StartUp
	return fault
}

func describe(failure *host.Failure, limits host.Limits) *Fault {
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
		fault.Message, fault.Hint = "it runs out of time"+where+". "+timeLimit(failure, limits), hintLoop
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

func timeLimit(failure *host.Failure, limits host.Limits) string {
	switch {
	case failure.Reason == host.ByTheClock:
		return "It used up this check's share of the grading service's time. If it passes on your own machine, submit again."
	case limits.Call > 0 && limits.Call < limits.CPU:
		return fmt.Sprintf("The limit is %v of CPU time for the whole check, and %v for one call.", limits.CPU, limits.CPU/2)
	default:
		return fmt.Sprintf("The limit is %v of CPU time for the whole check.", limits.CPU)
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

// exitsFrom stands in for the stack that os.Exit does not leave.
func exitsFrom(outline *source.Outline, code []ast.Node) []host.Frame {
	var frames []host.Frame
	for _, position := range outline.Exits(code) {
		frames = append(frames, host.Frame{File: position.Filename, Line: position.Line})
	}
	return frames
}
