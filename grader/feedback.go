package grader

import (
	"fmt"
	"reflect"
	"strings"

	"hanoikit/grader/host"
	"hanoikit/grader/literal"
	"hanoikit/grader/plain"
	"hanoikit/grader/result"
)

const (
	maxMessage    = 1500
	maxAnswerText = 160
	maxPrintLines = 5
	maxPrintWidth = 100
)

// report turns the deciding attempt into a result.
func (s *Session) report(check Check, tried attempt) result.Check {
	outcome := Unrun(check, result.Fail, "")
	fault := tried.fault
	switch {
	case fault == nil:
		outcome.Status, outcome.Score = result.Pass, check.Points
		return outcome
	case fault.Kind == Ours:
		return Unrun(check, result.Error, plain.Text(fault.Message))
	case tried.failure != nil:
		fault = s.explain(check, tried)
		if tried.failure.Cause == host.Todo {
			outcome.Status = result.Todo
			if frames := tried.failure.Frames; len(frames) == 0 || len(frames) == 1 && tried.answered == 0 {
				outcome.File, outcome.Line = fault.File, fault.Line
				return outcome
			}
		}
	}

	outcome.Rule, outcome.Kind, outcome.Again = check.Rule, string(fault.Kind), again(check)
	outcome.Message, outcome.Prints = fault.Message, abridge(tried.prints)
	if tried.args != nil {
		parameters, results := Signature(s.grader.prepared[check.ID].method)
		outcome.Input = check.Task() + "(" + spell(tried.args, parameters) + ")"
		outcome.Message = outcome.Input + ": " + fault.Message
		outcome.Answer = plain.Cut(spell(tried.answer, results), maxAnswerText)
	}
	outcome.Hint = plain.Text(s.evidentHint(check, tried, fault, outcome))
	outcome.Message = plain.Cut(plain.Text(outcome.Message), maxMessage)
	outcome.Picture = fault.Picture
	if fault.Picture != nil {
		outcome.Message += "\n\n" + fault.Picture.Text()
	}
	outcome.File, outcome.Line = plain.Line(fault.File), fault.Line
	if outcome.File == "" {
		declared := s.index().Declaration(check.Method())
		outcome.File, outcome.Line = declared.Filename, declared.Line
	}
	return outcome
}

// spell writes encoded values for people, or returns "" if they cannot be read.
func spell(data []byte, types []reflect.Type) string {
	values, err := Decode(data, types)
	if err != nil {
		return ""
	}
	return literal.List(values)
}

func abridge(prints string) string {
	lines := strings.Split(plain.Text(strings.TrimRight(prints, "\r\n")), "\n")
	if len(lines) > maxPrintLines {
		lines = append(lines[:maxPrintLines], "...")
	}
	for i, line := range lines {
		lines[i] = plain.Cut(line, maxPrintWidth)
	}
	return strings.Join(lines, "\n")
}

// again returns the command that repeats one check and no other.
func again(check Check) string {
	return fmt.Sprintf("go test ./exercises/%s -run '/%[1]s/^%s$/^%s$'", check.Exercise(), check.Task(), check.Name())
}
