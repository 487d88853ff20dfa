package grader

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"hanoikit/grader/host"
	"hanoikit/grader/internal/explain"
	"hanoikit/grader/literal"
	"hanoikit/grader/plain"
	"hanoikit/grader/result"
)

const (
	maxMessage    = 1500
	maxAnswerText = 160
	maxCallText   = 600
	maxSteps      = 40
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
			if frames := tried.failure.Frames; len(frames) == 0 || len(frames) == 1 && tried.answered == 0 && !s.grader.prepared[check.ID].inSteps {
				outcome.File, outcome.Line = fault.File, fault.Line
				return outcome
			}
		}
	}

	outcome.Rule, outcome.Kind, outcome.Again = check.Rule, string(fault.Kind), again(check)
	outcome.Message, outcome.Prints = fault.Message, abridge(tried.prints)
	outcome.Hint = fault.Hint
	method := check.Method()
	if tried.calls != nil {
		p := s.grader.prepared[check.ID]
		last, _ := p.lastCall(tried.calls)
		_, results := Signature(last)
		outcome.Input, method = p.spellCalls(tried.calls), check.Exercise()+"."+last.Name
		outcome.Message = outcome.Input + ": " + fault.Message
		outcome.Answer = plain.Cut(spell(tried.answer, results), maxAnswerText)
		outcome.Hint = plain.Text(s.evidentHint(check, tried, fault, outcome))
		if outcome.Status == result.Todo && method != check.Method() {
			outcome.Calls = method
		} else if others := p.earlierTasks(tried.calls); others != nil && outcome.Hint == "" && outcome.Status == result.Fail {
			outcome.Hint = strings.TrimSpace(check.Hint + " " + explain.AnyOf(others))
		}
	}
	if fault.statesAnswer {
		outcome.Answer = ""
	}
	outcome.Message = plain.Cut(plain.Text(outcome.Message), maxMessage)
	outcome.Picture = fault.Picture
	if fault.Picture != nil {
		outcome.Message += "\n\n" + fault.Picture.Text()
	}
	outcome.File, outcome.Line = plain.Line(fault.File), fault.Line
	if outcome.File == "" {
		declared := s.index().Declaration(method)
		outcome.File, outcome.Line = declared.Filename, declared.Line
	}
	return outcome
}

// spellCalls writes a call, or steps with semicolons between, for people.
func (p prepared) spellCalls(calls [][]byte) string {
	var texts []string
	for i := range calls {
		texts = append(texts, plain.Cut(spellCall(p.lastCall(calls[:i+1])), maxCallText))
	}
	if len(texts) > maxSteps {
		texts = slices.Concat(texts[:maxSteps/2], []string{fmt.Sprintf("... %d more ...", len(texts)-maxSteps)}, texts[len(texts)-maxSteps/2:])
	}
	return strings.Join(texts, "; ")
}

func spellCall(method reflect.Method, args []byte) string {
	parameters, _ := Signature(method)
	values, _ := Decode(args, parameters) // we encoded them
	return literal.Call(method, values)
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

// again returns the command that repeats one check. It has nothing that any shell would
// change: no quote, no anchor, and no slash at the start of a word.
func again(check Check) string {
	if check.Hidden {
		return ""
	}
	return "go test ./exercises/" + check.Exercise() + " -run TestChecks/" + check.ID
}
