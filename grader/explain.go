package grader

import (
	"bytes"
	"cmp"
	"fmt"
	"reflect"
	"strings"

	"hanoikit/grader/host"
	"hanoikit/grader/internal/explain"
	"hanoikit/grader/result"
)

// floodOfPrints is so many bytes that they may be why time ran out.
const floodOfPrints = 4 << 20

// explain puts into words why a call gave no answer.
func (s *Session) explain(check Check, tried attempt) *Fault {
	failure := tried.failure
	if key, marked := strings.CutPrefix(failure.Reason, UnbuiltMark); marked && s.program.Unbuilt[key].Message != "" {
		cause := s.program.Unbuilt[key]
		name := strings.TrimPrefix(key[strings.LastIndex(key, " ")+1:], check.Exercise()+".")
		cause.Message = fmt.Sprintf("it calls %s, which cannot run. %s", strings.TrimPrefix(name, "Solution."), cause.Message)
		return &cause
	}
	if failure.Cause == host.Exited {
		failure.Frames = explain.Frames(s.index().Exits(check.Method()))
	}
	if failure.Cause == host.OutOfTime && len(failure.Frames) > 0 && explain.HasNoLine(failure.Frames[0]) {
		failure.Frames = append(explain.Frames(s.index().EmptyLoop(check.Method())), failure.Frames...)
	}
	fault := faultOf(Kind(failure.Cause), explain.Failure(failure, tried.limits))
	if failure.Cause == host.Panicked { // a script knows what its call was about
		fault.Hint = cmp.Or(tried.fault.Hint, fault.Hint)
	}
	return fault
}

func (s *Session) explainStartUp(check Check, failure *host.Failure) *Fault {
	fault := faultOf(StartUp, explain.Failure(failure, s.grader.limits.StartUp()))
	fault.Message, fault.Hint = explain.NoStart(check.Exercise(), fault.Message), explain.StartUp
	return fault
}

func faultOf(kind Kind, account explain.Account) *Fault {
	return &Fault{Kind: kind, Message: account.Message, Hint: account.Hint, File: account.File, Line: account.Line}
}

// evidentHint returns the hint that the attempt and the student's code give evidence
// for, or else the fault's own.
func (s *Session) evidentHint(check Check, tried attempt, fault *Fault, outcome result.Check) string {
	if fault.Kind == Unbuilt || outcome.Status == result.Todo || fault.Hint == explain.Remembers || fault.Hint == explain.SharesState {
		return fault.Hint
	}
	if warning := s.index().Outside(check.Method()); warning != "" {
		return warning
	}
	last, args := s.grader.prepared[check.ID].lastCall(tried.calls)
	parameters, results := Signature(last)
	isEmpty := len(results) > 0 && len(tried.answer) > 0 && len(bytes.Trim(tried.answer, "\x00")) == 0
	if isEmpty && tried.prints != "" && results[0].Kind() != reflect.Bool {
		return explain.Prints
	}
	digits := digitTexts(args, parameters)
	if strings.Contains(outcome.Answer, `"\x01`) || strings.Contains(outcome.Answer, `\x00`) && digits != nil {
		return explain.RawDigit
	}
	if place := s.index().RawDigit(check.Method(), digits); place != "" {
		return explain.RawDigitAt(place)
	}
	if tried.failure != nil {
		return s.outgrownHint(check, tried, fault)
	}
	if place, slice := s.index().SharedAppend(check.Method()); place != "" && len(results) > 0 && results[0].Kind() == reflect.Slice && !isEmpty && tried.answered > 0 {
		return explain.SharedAppend(place, slice)
	}
	return fault.Hint
}

// digitTexts returns the types of those arguments that are strings of binary digits.
func digitTexts(args []byte, parameters []reflect.Type) (types []string) {
	values, _ := Decode(args, parameters) // we encoded them
	for _, value := range values {
		if value.Kind() == reflect.String && value.Len() > 0 && strings.Trim(value.String(), "01") == "" {
			types = append(types, value.Type().String())
		}
	}
	return types
}

// outgrownHint blames search for a lack of time or memory only where there is a search.
func (s *Session) outgrownHint(check Check, tried attempt, fault *Fault) string {
	switch cause := tried.failure.Cause; {
	case cause != host.OutOfTime && cause != host.OutOfMemory:
		return fault.Hint
	case cause == host.OutOfTime && tried.printed > floodOfPrints:
		return explain.Flood
	case s.index().Searches(check.Method()) && check.Large():
		return explain.BeyondSearch + " " + check.Hint
	case s.index().Searches(check.Method()):
		return explain.Revisits
	case cause == host.OutOfTime && explain.Grew(tried.failure) && check.Large():
		return explain.TimeOut(tried.failure, tried.answered) + " " + check.Hint
	case cause == host.OutOfTime:
		return explain.TimeOut(tried.failure, tried.answered)
	case check.Large():
		return fault.Hint + " " + check.Hint
	default:
		return fault.Hint
	}
}
