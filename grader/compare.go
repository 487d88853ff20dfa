package grader

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"

	"hanoikit/grader/internal/differ"
	"hanoikit/grader/literal"
	"hanoikit/grader/picture"
	"hanoikit/grader/wire"
)

// A Match says when an answer counts as the model's. Whatever it says, a nil slice or
// map is an empty one, NaN equals NaN, and the results beside an error are ignored.
type Match struct {
	// Tolerance is how far a float may be from the model's, as a part of that or of 1,
	// whichever is larger. If it is 0, it is 1e-9, or 1e-5 for a float32.
	Tolerance float64
	// AnyOrder lets the items of a slice that is a result come in any order, and
	// AnyOrderWithin those of the slices inside a result.
	AnyOrder, AnyOrderWithin bool
	// Where the model returns one of the course's errors, errors.Is must find it in the
	// student's. With AnyError, any error will do; with SameErrorText, the texts must agree too.
	AnyError, SameErrorText bool
}

// difference returns the fault of an answer that does not match the model's, or nil.
func (m Match) difference(got, want []byte, method reflect.Method) *Fault {
	if string(got) == string(want) {
		return nil
	}
	_, types := Signature(method)
	gotten, err := Decode(got, types)
	if err != nil {
		return Wrong.Faultf("the answer could not be read.")
	}
	wanted, err := Decode(want, types)
	if err != nil {
		return Ours.Faultf("the recorded answer does not fit %s: run go generate ./... in the course", method.Name)
	}
	if text := differ.Options(m).Results(gotten, wanted); text != "" {
		return &Fault{Kind: Wrong, Message: text, statesAnswer: true}
	}
	return nil
}

// A Comparison is a trial that wants the model solution's answer to each input. It needs
// no judge, and no solver ships: a starter has the model's answers to the public inputs.
//
// In is the method's parameter, or a struct of its parameters in order. A variadic
// parameter is a slice, and no parameters are struct{}.
type Comparison[In any] struct {
	// Examples are always tried, and so is all that Inputs returns, which may differ from
	// seed to seed. They are tried from the shortest up, so the first failure is the smallest.
	Examples []In
	Inputs   func(*rand.Rand) []In
	Match    Match
	// Show, if set, draws the input of a failure.
	Show func(In) picture.Picture
}

// Random returns inputs for a Comparison: n of them, made with the sizes 1, 2 and so on to
// largest, in equal numbers. The empty case is left for a check of its own.
func Random[In any](n, largest int, one func(r *rand.Rand, size int) In) func(*rand.Rand) []In {
	return func(r *rand.Rand) []In {
		inputs := make([]In, n)
		for i := range inputs {
			inputs[i] = one(r, 1+i*largest/n)
		}
		return inputs
	}
}

// Prepare asks the model.
func (c Comparison[In]) Prepare(s Setting) (Exam, error) {
	if parameters, _ := Signature(s.Method); !standsFor(reflect.TypeFor[In](), parameters) {
		return nil, fmt.Errorf("a comparison on %s cannot call %s%s", reflect.TypeFor[In](), s.Method.Name, s.Method.Type.String()[len("func"):])
	}
	if s.Method.Type.NumOut() == 0 {
		return nil, fmt.Errorf("%s returns nothing to compare: check it in a Sequence", s.Method.Name)
	}
	inputs, err := c.sorted(s.Rand)
	if err != nil {
		return nil, err
	}
	calls, wants := encodeEach(inputs), make([][]byte, len(inputs))
	for i, args := range calls {
		if wants[i], err = s.model(s.Method.Name, args); err != nil {
			return nil, fmt.Errorf("on %s: %w", spellCall(s.Method, args), err)
		}
	}
	return func(ask Ask) *Fault {
		return ask(calls, func(i int, answer []byte) *Fault {
			fault := c.Match.difference(answer, wants[i], s.Method)
			if fault == nil {
				return nil
			}
			fault.Accepts = func(other []byte) bool { return c.Match.difference(other, wants[i], s.Method) == nil }
			if c.Show != nil {
				fault.Showing(c.Show(inputs[i]))
			}
			return fault
		})
	}, nil
}

// sorted returns each input once, from the shortest up, and then a few again.
func (c Comparison[In]) sorted(r *rand.Rand) ([]In, error) {
	inputs := slices.Clone(c.Examples)
	if c.Inputs != nil {
		inputs = append(inputs, c.Inputs(r)...)
	}
	if len(inputs) == 0 {
		return nil, errors.New("a comparison needs Examples or Inputs")
	}
	type written struct {
		input In
		text  string
	}
	var all []written
	for i, input := range inputs {
		if len(wire.Append(nil, reflect.ValueOf(&input).Elem())) > wire.MaxAnswer {
			return nil, fmt.Errorf("input %d refers to itself, or passes the limit of %d MiB or a depth of %d", i+1, wire.MaxAnswer>>20, wire.MaxDepth)
		}
		all = append(all, written{input, literal.Of(input)})
	}
	slices.SortStableFunc(all, func(a, b written) int { return cmp.Or(len(a.text)-len(b.text), cmp.Compare(a.text, b.text)) })
	inputs = inputs[:0]
	for _, w := range slices.CompactFunc(all, func(a, b written) bool { return a.text == b.text }) {
		inputs = append(inputs, w.input)
	}
	return withRepeats(inputs), nil
}

// draw pictures encoded arguments, if the comparison knows how.
func (c Comparison[In]) draw(args []byte) []picture.Picture {
	var input In
	if c.Show == nil || wire.Decode(args, reflect.ValueOf(&input).Elem()) != nil {
		return nil
	}
	return []picture.Picture{c.Show(input)}
}
