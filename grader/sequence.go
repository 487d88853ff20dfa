package grader

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"

	"hanoikit/grader/guest"
	"hanoikit/grader/literal"
	"hanoikit/grader/wire"
)

const (
	defaultLength = 24
	// Of every sequence of a few calls, and of the runs of one call, at most so many are tried.
	maxExhaustive = 1200
	maxRuns       = 1200
	randomOnes    = 60
)

// A Sequence is a trial of a Solution that has state. It makes calls one after another,
// on a new Solution each time, and wants the model solution's answer to each.
//
// It tries every short sequence of Calls, then runs of one call that end in others, then
// long ones at random. A failure is shrunk until no call can be left out. A sequence on
// which the model panics is taken to be forbidden, and is left out.
type Sequence struct {
	// Calls are written as in Go, without type names: "Push(1)", "Pop()".
	Calls []string
	// Setup is the calls that start every sequence, and Examples are sequences that are
	// always tried. Both have semicolons between their calls.
	Setup    string
	Examples []string
	// Length is the most calls in a sequence. If it is 0, it is 24.
	Length int
	Match  Match
}

// InSteps reports that a sequence may call any method of its exercise.
func (Sequence) InSteps(Setting) bool { return true }

// Prepare asks the model.
func (q Sequence) Prepare(s Setting) (Exam, error) {
	calls, err := parseSteps(s.Interface, q.Calls...)
	if err != nil {
		return nil, err
	}
	if len(calls) == 0 && len(q.Examples) == 0 {
		return nil, errors.New("a sequence needs Calls or Examples")
	}
	run := sequences{Setting: s, match: q.Match}
	if run.setup, err = parseSteps(s.Interface, q.Setup); err != nil {
		return nil, err
	}
	length := q.Length
	if length == 0 {
		length = defaultLength
	}
	all := slices.Concat(everyShort(calls, length), runs(calls, length), atRandom(calls, length, s.Rand))
	for _, example := range q.Examples {
		steps, err := parseSteps(s.Interface, example)
		if _, refused := run.script(steps); err != nil || refused != nil {
			return nil, fmt.Errorf("%s: %w", example, errors.Join(err, refused))
		}
		all = append(all, steps)
	}
	slices.SortStableFunc(all, func(a, b []guest.Step) int { return len(a) - len(b) })
	var scripts []script
	for _, steps := range all {
		if one, err := run.script(steps); err == nil {
			scripts = append(scripts, one)
		} else if !errors.Is(err, errModelPanics) {
			return nil, err
		}
	}
	if !slices.ContainsFunc(scripts, script.hasAnswers) {
		return nil, errors.New("no sequence that the model allows returns anything, so none can fail")
	}
	return func(ask Ask) *Fault { return run.examine(ask, scripts) }, nil
}

// splitCalls splits at the semicolons that follow a call, and so at none in a string.
func splitCalls(text string) (calls []string) {
	for part := range strings.SplitSeq(text, ";") {
		if last := len(calls) - 1; last >= 0 && !strings.HasSuffix(strings.TrimSpace(calls[last]), ")") {
			calls[last] += ";" + part
		} else if strings.TrimSpace(part) != "" {
			calls = append(calls, part)
		}
	}
	return calls
}

func parseSteps(of reflect.Type, texts ...string) (steps []guest.Step, err error) {
	for _, call := range splitCalls(strings.Join(texts, ";")) {
		method, args, err := literal.ParseCall(call, of)
		if err != nil {
			return nil, err
		}
		step := guest.Step{Task: method.Name}
		for _, arg := range args {
			step.Args = wire.Append(step.Args, arg)
		}
		steps = append(steps, step)
	}
	return steps, nil
}

// everyShort returns all the sequences of one call, of two, and so on while they are few.
func everyShort(calls []guest.Step, length int) (all [][]guest.Step) {
	for last := [][]guest.Step{nil}; len(calls) > 0 && len(last[0]) < length && (all == nil || len(all)+len(last)*len(calls) <= maxExhaustive); {
		var longer [][]guest.Step
		for _, steps := range last {
			for _, call := range calls {
				longer = append(longer, append(slices.Clip(steps), call))
			}
		}
		all, last = append(all, longer...), longer
	}
	return all
}

// runs returns one call repeated, and then another once or as often. These find what
// goes wrong only when something is full, or has been emptied again.
func runs(calls []guest.Step, length int) (all [][]guest.Step) {
	for n := 2; n < length; n++ {
		for _, first := range calls {
			for _, then := range calls {
				run := slices.Repeat([]guest.Step{first}, n)
				all = append(all, append(slices.Clip(run), then))
				if 2*n < length {
					all = append(all, slices.Concat(run, slices.Repeat([]guest.Step{then}, n+1)))
				}
			}
		}
		if len(all) > maxRuns {
			n += n / 2
		}
	}
	return all
}

// atRandom favours other calls in each sequence, so that some grow and some drain.
func atRandom(calls []guest.Step, length int, r *rand.Rand) (all [][]guest.Step) {
	for i := 0; i < randomOnes && len(calls) > 0; i++ {
		pool := slices.Clone(calls)
		for range len(calls) {
			pool = append(pool, pool[r.IntN(len(pool))])
		}
		steps := make([]guest.Step, 1+(i+1)*(length-1)/randomOnes)
		for at := range steps {
			steps[at] = pool[r.IntN(len(pool))]
		}
		all = append(all, steps)
	}
	return all
}
