package script

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"

	"hanoikit/grader"
	"hanoikit/grader/guest"
	"hanoikit/grader/internal/differ"
	"hanoikit/grader/literal"
	"hanoikit/grader/plain"
	"hanoikit/grader/wire"
)

type command = func(ts *testscript.TestScript, negated bool, args []string)

// A scene is one run of a script.
type scene struct {
	method  reflect.Method // the check's, and then the last that was called
	inSteps bool
	fresh   bool // whether the next call is on a new Solution
	ask     grader.Ask
	results []reflect.Value // of the last call
	hint    string
	// readsStdout is false for most scripts, which spares writing long answers out.
	readsStdout bool
	claimed     bool // whether anything has been said of an answer
	fault       *grader.Fault
}

// A claim tests the results of a call, and returns the words for what it wants.
type claim func(results []reflect.Value) (holds bool, wanted string)

func (s *scene) commands(exercise reflect.Type) map[string]command {
	commands := map[string]command{
		s.method.Name: s.caller(s.method),
		"new":         func(*testscript.TestScript, bool, []string) { s.fresh = true },
		"hint":        func(_ *testscript.TestScript, _ bool, args []string) { s.hint = strings.Join(args, " ") },
		"returns":     s.assert(s.returns),
		"members":     s.assert(s.members),
		"includes":    s.assert(s.includes),
		"length":      s.assert(s.length),
		"fails":       s.assert(s.fails),
	}
	for i := 0; s.inSteps && i < exercise.NumMethod(); i++ {
		commands[exercise.Method(i).Name] = s.caller(exercise.Method(i))
	}
	return commands
}

func (s *scene) caller(method reflect.Method) command {
	return func(ts *testscript.TestScript, negated bool, args []string) {
		s.method = method
		s.call(ts, negated, args)
	}
}

// call calls the method, and writes its answer to stdout, one item a line.
func (s *scene) call(ts *testscript.TestScript, negated bool, args []string) {
	parameters, results := grader.Signature(s.method)
	if negated {
		ts.Fatalf("! goes before a claim, not before a call")
	}
	if fixed := len(parameters) - 1; s.method.Type.IsVariadic() && len(args) >= fixed {
		var rest []string
		for _, arg := range args[fixed:] {
			value, err := literal.Parse(arg, parameters[fixed].Elem())
			ts.Check(err)
			rest = append(rest, literal.Format(value))
		}
		args = append(args[:fixed:fixed], "{"+strings.Join(rest, ",")+"}")
	}
	if len(args) != len(parameters) {
		ts.Fatalf("%s takes %s", s.method.Name, plain.Count(len(parameters), "argument"))
	}
	var encoded []byte
	for i, arg := range args {
		value, err := literal.Parse(arg, parameters[i])
		ts.Check(err)
		encoded = wire.Append(encoded, value)
	}
	if len(encoded) > wire.MaxAnswer {
		ts.Fatalf("the input takes more than %d MiB", wire.MaxAnswer>>20)
	}
	if s.inSteps {
		encoded, s.fresh = guest.Step{Fresh: s.fresh, Task: s.method.Name, Args: encoded}.Encode(), false
	}
	s.fault = s.ask([][]byte{encoded}, func(_ int, answer []byte) *grader.Fault {
		var err error
		if s.results, err = grader.Decode(answer, results); err != nil {
			return grader.Wrong.Faultf("the answer could not be read.")
		}
		return nil
	})
	if s.fault.Hinting(s.hint) != nil {
		ts.Fatalf("no answer")
	}
	if !s.readsStdout || len(results) == 0 {
		return
	}
	stdout := ts.Stdout()
	for _, item := range items(s.results[0]) {
		line := literal.Format(item)
		if item.Kind() == reflect.String {
			line = plain.Line(item.String())
		}
		_, _ = fmt.Fprintln(stdout, line)
	}
}

// items returns the elements of a list, or any other answer as its only item.
func items(answer reflect.Value) []reflect.Value {
	if answer.Kind() == reflect.Slice {
		return literal.Items(answer)
	}
	return []reflect.Value{answer}
}

func (s *scene) assert(read func(*testscript.TestScript, []string) claim) command {
	return func(ts *testscript.TestScript, negated bool, args []string) {
		if s.results == nil {
			ts.Fatalf("call %s first", s.method.Name)
		}
		if len(s.results) == 0 {
			ts.Fatalf("%s returns nothing to make a claim of", s.method.Name)
		}
		test := read(ts, args)
		s.claimed = true
		holds, wanted := test(s.results)
		if holds != negated {
			return
		}
		should := "should"
		if negated {
			should = "should not"
		}
		s.fault = grader.Wrong.Faultf("the answer %s %s.", should, wanted).Hinting(s.hint)
		s.fault.Accepts = func(answer []byte) bool {
			_, types := grader.Signature(s.method)
			results, err := grader.Decode(answer, types)
			holds, _ := test(results)
			return err == nil && holds != negated
		}
		ts.Fatalf("wrong answer")
	}
}

// wantedItems reads args as items of the answer, and returns them as text.
func (s *scene) wantedItems(ts *testscript.TestScript, args []string) []string {
	t := s.method.Type.Out(0)
	if t.Kind() == reflect.Slice {
		t = t.Elem()
	} else if len(args) != 1 {
		ts.Fatalf("%s returns one value", s.method.Name)
	}
	var texts []string
	for _, arg := range args {
		value, err := literal.Parse(arg, t)
		ts.Check(err)
		texts = append(texts, literal.Format(value))
	}
	return texts
}

func itemTexts(results []reflect.Value) []string {
	var texts []string
	for _, item := range items(results[0]) {
		texts = append(texts, literal.Format(item))
	}
	return texts
}

// returnsAll is returns for a method that returns no list: an argument for each result, from the first.
func (s *scene) returnsAll(ts *testscript.TestScript, args []string) claim {
	var want []reflect.Value
	for i, arg := range args {
		value, err := literal.Parse(arg, s.method.Type.Out(i))
		ts.Check(err)
		want = append(want, value)
	}
	return func(results []reflect.Value) (bool, string) {
		return differ.Options{}.Results(results[:len(want)], want) == "", "be " + literal.List(want)
	}
}

func (s *scene) returns(ts *testscript.TestScript, args []string) claim {
	if first := s.method.Type.Out(0); first.Kind() != reflect.Slice && len(args) > 0 && len(args) <= s.method.Type.NumOut() {
		return s.returnsAll(ts, args)
	}
	want := s.wantedItems(ts, args)
	return func(results []reflect.Value) (bool, string) {
		got := itemTexts(results)
		for i := range min(len(got), len(want)) {
			if got[i] != want[i] {
				return false, fmt.Sprintf("have %s as item %d, where it has %s", want[i], i+1, got[i])
			}
		}
		return len(got) == len(want), "be {" + strings.Join(want, ", ") + "}"
	}
}

func (s *scene) members(ts *testscript.TestScript, args []string) claim {
	want := s.wantedItems(ts, args)
	return func(results []reflect.Value) (bool, string) {
		same := slices.Equal(slices.Sorted(slices.Values(itemTexts(results))), slices.Sorted(slices.Values(want)))
		return same, "be {" + strings.Join(want, ", ") + "}, in any order"
	}
}

func (s *scene) includes(ts *testscript.TestScript, args []string) claim {
	if len(args) != 1 {
		ts.Fatalf("usage: includes ITEM")
	}
	want := s.wantedItems(ts, args)[0]
	return func(results []reflect.Value) (bool, string) {
		return slices.Contains(itemTexts(results), want), "include " + want
	}
}

func (s *scene) length(ts *testscript.TestScript, args []string) claim {
	want, err := strconv.Atoi(strings.Join(args, " "))
	if err != nil || s.method.Type.Out(0).Kind() != reflect.Slice {
		ts.Fatalf("usage: length N, for a method that returns a list")
	}
	return func(results []reflect.Value) (bool, string) {
		return results[0].Len() == want, fmt.Sprintf("have %s; it has %d", plain.Count(want, "item"), results[0].Len())
	}
}

func (s *scene) fails(ts *testscript.TestScript, args []string) claim {
	name := strings.Join(args, " ")
	last := s.method.Type.NumOut() - 1
	if s.method.Type.Out(last).Kind() != reflect.Interface || name != "" && !wire.IsRegistered(name) {
		ts.Fatalf("usage: fails [the name of one of the course's errors], for a method that returns an error")
	}
	return func(results []reflect.Value) (bool, string) {
		if name == "" {
			return !results[last].IsNil(), "be an error"
		}
		return literal.Format(results[last]) == name, "be the error " + name
	}
}
