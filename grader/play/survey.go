package play

import (
	"context"
	"reflect"
	"slices"

	"hanoikit/grader"
	"hanoikit/grader/catalog"
	"hanoikit/grader/host"
	"hanoikit/grader/result"
	"hanoikit/grader/wire"
)

// A survey is a trial that judges nothing. It hands on every answer, and goes on past a panic.
type survey[In, Out any] struct {
	inputs []In
	// heard is given nil for an input that got no answer.
	heard func(In, *Out)
	next  int
}

func (s *survey[In, Out]) Prepare(grader.Setting) (grader.Exam, error) { return s.examine, nil }

func (s *survey[In, Out]) examine(ask grader.Ask) *grader.Fault {
	const atOnce = 64
	for s.next < len(s.inputs) {
		var calls [][]byte
		for _, input := range s.inputs[s.next:min(s.next+atOnce, len(s.inputs))] {
			calls = append(calls, wire.Append(nil, reflect.ValueOf(&input).Elem()))
		}
		fault := ask(calls, func(_ int, answer []byte) *grader.Fault {
			var out Out
			_ = wire.Decode(answer, reflect.ValueOf(&out).Elem()) // what cannot be read is no state
			s.hear(&out)
			return nil
		})
		if fault != nil && fault.Kind != grader.Kind(host.Panicked) {
			return fault
		} else if fault != nil {
			s.hear(nil)
		}
	}
	return nil
}

func (s *survey[In, Out]) hear(answer *Out) {
	s.heard(s.inputs[s.next], answer)
	s.next++
}

// run puts the survey to a method, given as "rings/Click". It returns why some inputs were not asked, or "".
func (s *survey[In, Out]) run(ctx context.Context, program *grader.Program, limits grader.Limits, method string) (notice string) {
	const mostStops = 3 // each may take all the time that a check has
	check := grader.Check{ID: method + "/play", Trial: s}
	exercises := slices.DeleteFunc(catalog.Exercises(), func(e grader.Exercise) bool { return e.Name != check.Exercise() })
	exercises[0].Checks = []grader.Check{check}
	for stops := 1; ; stops++ {
		switch outcome := grader.New(exercises, grader.Options{Limits: limits}).Grade(ctx, program)[0]; {
		case outcome.Status == result.Pass:
			return ""
		case outcome.Status == result.Todo:
			return "Your " + check.Method() + " is not written yet."
		case outcome.Input == "":
			return "Your " + check.Method() + " cannot run. " + outcome.Words()
		case stops == mostStops:
			s.hear(nil)
			return "Your " + check.Method() + " keeps stopping, so the later states were not tried. " + outcome.Words()
		}
		s.hear(nil)
	}
}
