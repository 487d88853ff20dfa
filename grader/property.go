package grader

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"

	"hanoikit/grader/wire"
)

// A Property is a trial that calls a method on many inputs and judges each answer.
//
// In is the method's parameter, or a struct of its parameters in order, and Out
// is likewise its results.
type Property[In, Out any] struct {
	// Inputs lists the inputs from the smallest up, so that the first failure
	// is the smallest. A sample drawn from the source comes last.
	Inputs func(*rand.Rand) []In
	// Judge returns nil for any right answer. It must bear any answer at all,
	// and its verdict must depend on its arguments alone.
	Judge func(In, Out, Key) *Fault
	// NewJudge replaces Judge where answers must agree with one another. It is
	// called once for each pass over the inputs, some of which come twice.
	NewJudge func() func(In, Out, Key) *Fault
	// Recognize, if set, looks for a mistake that one answer cannot show. After
	// a failure it gets the answers to Probes, and returns a hint or "".
	Recognize func([]Out) string
	Probes    []In
}

// Prepare encodes the inputs.
func (p Property[In, Out]) Prepare(s Setting) (Exam, error) {
	parameters, results := Signature(s.Method)
	if !standsFor(reflect.TypeFor[In](), parameters) || !standsFor(reflect.TypeFor[Out](), results) {
		return nil, fmt.Errorf("a property from %s to %s cannot judge %s", reflect.TypeFor[In](), reflect.TypeFor[Out](), s.Method.Type)
	}
	if p.Inputs == nil || (p.Judge == nil) == (p.NewJudge == nil) {
		return nil, errors.New("a property needs Inputs, and either Judge or NewJudge")
	}
	inputs := withRepeats(p.Inputs(s.Rand))
	if len(inputs) == 0 {
		return nil, errors.New("a property with no inputs cannot fail")
	}
	calls := encodeEach(inputs)
	if at := slices.IndexFunc(calls, func(args []byte) bool { return len(args) > wire.MaxAnswer }); at >= 0 {
		return nil, fmt.Errorf("input %d takes %d bytes, and the limit is %d MiB: make it smaller", at+1, len(calls[at]), wire.MaxAnswer>>20)
	}
	var passed transcripts

	return func(ask Ask) *Fault {
		judge := p.Judge
		if judge == nil {
			judge = p.NewJudge()
		}
		verdict := func(i int, answer []byte) *Fault {
			var out Out
			if wire.Decode(answer, reflect.ValueOf(&out).Elem()) != nil {
				return Wrong.Faultf("the answer could not be read.")
			}
			return judge(inputs[i], out, s.Key(calls[i]))
		}
		run := passed.begin(p.NewJudge != nil)
		fault := ask(calls, func(i int, answer []byte) *Fault {
			fault := run.next(i, answer, verdict)
			if fault != nil {
				fault.Accepts = func(other []byte) bool { return verdict(i, other) == nil }
				if p.Recognize != nil {
					fault.Inquire = p.inquire
				}
			}
			return fault
		})
		if fault == nil && len(run.answers) == len(calls) {
			passed.keep(run)
		}
		return fault
	}, nil
}

func (p Property[In, Out]) inquire(ask Ask) string {
	answers := make([]Out, len(p.Probes))
	fault := ask(encodeEach(p.Probes), func(i int, answer []byte) *Fault {
		_ = wire.Decode(answer, reflect.ValueOf(&answers[i]).Elem()) // only a hint is at stake
		return nil
	})
	if fault != nil {
		return ""
	}
	return p.Recognize(answers)
}

func encodeEach[In any](inputs []In) [][]byte {
	calls := make([][]byte, len(inputs))
	for i := range inputs {
		calls[i] = wire.Append(nil, reflect.ValueOf(&inputs[i]).Elem())
	}
	return calls
}

// withRepeats asks for a few inputs a second time, to catch what a method
// remembers and should not.
func withRepeats[In any](inputs []In) []In {
	n := len(inputs)
	repeats := []int{0, 1, 2, n / 4, n / 2}
	slices.Sort(repeats)
	for _, i := range slices.Compact(repeats) {
		if i < n {
			inputs = append(slices.Clip(inputs), inputs[i])
		}
	}
	return inputs
}

// Signature returns the types of an interface method's parameters and results.
func Signature(method reflect.Method) (parameters, results []reflect.Type) {
	for i := range method.Type.NumIn() {
		parameters = append(parameters, method.Type.In(i))
	}
	for i := range method.Type.NumOut() {
		results = append(results, method.Type.Out(i))
	}
	return parameters, results
}

// Decode returns encoded arguments or results as values of the given types.
func Decode(data []byte, types []reflect.Type) ([]reflect.Value, error) {
	values := make([]reflect.Value, len(types))
	for i, t := range types {
		values[i] = reflect.New(t).Elem()
	}
	return values, wire.Decode(data, values...)
}

// standsFor reports whether t is the one type in list, or a struct of them all.
func standsFor(t reflect.Type, list []reflect.Type) bool {
	if len(list) == 1 && t == list[0] || t.Kind() != reflect.Struct {
		return len(list) == 1 && t == list[0] && wire.Supports(t)
	}
	var fields []reflect.Type
	for i := range t.NumField() {
		fields = append(fields, t.Field(i).Type)
	}
	return slices.Equal(fields, list) && wire.Supports(t)
}
