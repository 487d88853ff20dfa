package grader

import (
	"bytes"
	"cmp"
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
	// floodOfPrints is so many bytes that they may be why time ran out.
	floodOfPrints = 4 << 20
)

// report turns the deciding attempt into a result.
func (s *Session) report(check Check, tried attempt, prints string) result.Check {
	outcome := Unrun(check, result.Fail, "")
	fault := tried.fault
	switch {
	case fault == nil:
		outcome.Status, outcome.Score = result.Pass, check.Points
		return outcome
	case fault.Kind == Ours:
		return Unrun(check, result.Error, plain.Text(fault.Message))
	case tried.failure != nil:
		fault = s.explain(check, tried.failure)
		if tried.failure.Cause == host.OutOfTime && tried.printed > floodOfPrints {
			fault.Hint = hintFlood
		}
		if tried.failure.Cause == host.Todo {
			outcome.Status = result.Todo
			if frames := tried.failure.Frames; len(frames) == 0 || len(frames) == 1 && tried.first {
				outcome.File, outcome.Line = fault.File, fault.Line
				return outcome
			}
		}
	}

	outcome.Rule, outcome.Kind, outcome.Again = check.Rule, string(fault.Kind), again(check)
	outcome.Message, outcome.Hint, outcome.Prints = fault.Message, fault.Hint, abridge(prints)
	if tried.args != nil {
		parameters, results := Signature(s.grader.prepared[check.ID].method)
		outcome.Input = check.Task() + "(" + spell(tried.args, parameters) + ")"
		outcome.Message = outcome.Input + ": " + fault.Message
		outcome.Answer = plain.Cut(spell(tried.answer, results), maxAnswerText)
		isEmpty := len(tried.answer) > 0 && len(bytes.Trim(tried.answer, "\x00")) == 0
		if isEmpty && prints != "" && results[0].Kind() != reflect.Bool && fault.Hint != hintRemembers {
			outcome.Hint = hintPrints
		}
	}
	if outcome.Status == result.Fail {
		outcome.Hint = cmp.Or(outcome.Hint, s.plainHint(check))
		s.failed[check.Method()] = cmp.Or(s.failed[check.Method()], check.ID)
	}
	outcome.Message = plain.Cut(plain.Text(outcome.Message), maxMessage)
	outcome.Picture = fault.Picture
	if fault.Picture != nil {
		outcome.Message += "\n\n" + fault.Picture.Text()
	}
	outcome.File, outcome.Line = plain.Line(fault.File), fault.Line
	if outcome.File == "" {
		declared := s.outline(check).Method(check.Task())
		outcome.File, outcome.Line = declared.Filename, declared.Line
	}
	return outcome
}

// plainHint returns the hint for a failure that nothing more is known about.
func (s *Session) plainHint(check Check) string {
	if earlier := s.failed[check.Method()]; earlier != "" && check.Large() {
		return "Mend " + earlier + " first: its inputs are small enough to follow by hand."
	}
	return check.Hint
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
