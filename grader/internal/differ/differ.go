// Package differ finds the first place at which an answer differs from the model's.
package differ

import (
	"cmp"
	"fmt"
	"math"
	"reflect"
	"slices"

	"hanoikit/grader/literal"
	"hanoikit/grader/plain"
	"hanoikit/grader/wire"
)

// The tolerances that apply if none is given. They pass a sum taken in another order.
const (
	float64Tolerance = 1e-9
	float32Tolerance = 1e-5
)

const (
	maxShown = 120
	// maxUnpaired bounds the search for partners among items that are not the same to the letter.
	maxUnpaired = 2000
)

// Options say which differences do not matter. grader.Match describes them.
type Options struct {
	Tolerance                float64
	AnyOrder, AnyOrderWithin bool
	AnyError, SameErrorText  bool
}

// Results says in a sentence how a call's results differ from those wanted, or returns "".
func (o Options) Results(got, want []reflect.Value) string {
	if last := len(want) - 1; last >= 0 && want[last].Kind() == reflect.Interface && (!want[last].IsNil() || !got[last].IsNil()) {
		if o.isError(got[last], want[last]) {
			return "" // whatever stands beside an error is ignored
		}
		return fmt.Sprintf("got %s, want %s.", outcome(got), o.wanted(want))
	}
	for i := range want {
		place := ""
		if len(want) > 2 || len(want) == 2 && want[1].Kind() != reflect.Interface {
			place = fmt.Sprint("result ", i+1)
		}
		if d := o.value(got[i], want[i], o.AnyOrder); d != nil {
			return d.describe(place, got, want)
		}
	}
	return ""
}

func outcome(results []reflect.Value) string {
	last := results[len(results)-1]
	switch {
	case !last.IsNil():
		return show(last)
	case len(results) == 1:
		return "no error"
	default:
		return cut(literal.List(results[:len(results)-1])) + " and no error"
	}
}

func (o Options) wanted(want []reflect.Value) string {
	sent, isError := want[len(want)-1].Interface().(wire.Error)
	switch {
	case !isError:
		return outcome(want)
	case o.SameErrorText:
		return fmt.Sprintf("an error %q", sent.Text)
	case o.AnyError || len(sent.Names) == 0:
		return "an error"
	default:
		return outcome(want) + ", or an error that wraps it with %w"
	}
}

func (o Options) isError(got, want reflect.Value) bool {
	have, gotOne := got.Interface().(wire.Error)
	need, wantOne := want.Interface().(wire.Error)
	lacks := func(name string) bool { return !slices.Contains(have.Names, name) }
	return gotOne == wantOne && (o.AnyError || !slices.ContainsFunc(need.Names, lacks)) && (!o.SameErrorText || have.Text == need.Text)
}

// A difference is what is wrong at one place.
type difference struct {
	path []string // from the inside out
	what string   // unless it is just that two values differ
	got  reflect.Value
	want reflect.Value
}

func (d *difference) within(step string) *difference {
	if d != nil {
		d.path = append(d.path, step)
	}
	return d
}

func (d *difference) describe(place string, got, want []reflect.Value) string {
	for _, step := range slices.Backward(d.path) {
		place += step
	}
	if last := len(want) - 1; last > 0 && want[last].Kind() == reflect.Interface {
		got, want = got[:last], want[:last]
	}
	whole := fmt.Sprintf("got %s, want %s.", cut(literal.List(got)), cut(literal.List(want)))
	switch {
	case place == "" && d.what == "":
		return whole
	case place == "":
		return whole + "\nThey first differ in that " + d.what + "."
	default:
		return fmt.Sprintf("%s\nThey first differ at %s: %s.", whole, cut(place), cmp.Or(d.what, "got "+show(d.got)+", want "+show(d.want)))
	}
}

func cut(text string) string      { return plain.Cut(text, maxShown) }
func show(v reflect.Value) string { return cut(literal.Format(v)) }

func (o Options) value(got, want reflect.Value, anyOrder bool) *difference {
	same := false
	switch kind := want.Kind(); {
	case kind == reflect.Pointer && !got.IsNil() && !want.IsNil():
		return o.value(got.Elem(), want.Elem(), anyOrder)
	case kind == reflect.Pointer:
		same = got.IsNil() == want.IsNil()
	case kind == reflect.Struct:
		for i := range want.NumField() {
			if d := o.value(got.Field(i), want.Field(i), o.AnyOrderWithin); d != nil {
				return d.within("." + want.Type().Field(i).Name)
			}
		}
		return nil
	case kind == reflect.Slice && anyOrder:
		return o.members(literal.Items(got), literal.Items(want))
	case kind == reflect.Slice, kind == reflect.Array:
		return o.list(got, want)
	case kind == reflect.Map:
		return o.entries(got, want)
	case kind == reflect.String:
		return text(got, want)
	case kind == reflect.Interface:
		same = o.isError(got, want)
	case want.CanFloat():
		same = o.isClose(got.Float(), want.Float(), kind)
	default:
		same = got.Equal(want)
	}
	if same {
		return nil
	}
	return &difference{got: got, want: want}
}

func (o Options) isClose(got, want float64, kind reflect.Kind) bool {
	tolerance := cmp.Or(o.Tolerance, float64Tolerance)
	if kind == reflect.Float32 {
		tolerance = cmp.Or(o.Tolerance, float32Tolerance)
	}
	return got == want || math.IsNaN(got) && math.IsNaN(want) || !math.IsInf(want, 0) && math.Abs(got-want) <= tolerance*max(1, math.Abs(want))
}

// text points into two strings, unless they are short enough to compare at a glance.
func text(got, want reflect.Value) *difference {
	const glance, context = 12, 20
	if got.String() == want.String() {
		return nil
	}
	a, b, at := []rune(got.String()), []rune(want.String()), 0
	for at < len(a) && at < len(b) && a[at] == b[at] {
		at++
	}
	d := &difference{got: got, want: want}
	if max(len(a), len(b)) > glance && at > 0 {
		d.what = fmt.Sprintf("after %s comes %q, and not %q", plain.Count(at, "character"), string(a[at:min(at+context, len(a))]), string(b[at:min(at+context, len(b))]))
	}
	return d
}

func (o Options) list(got, want reflect.Value) *difference {
	for i := range min(got.Len(), want.Len()) {
		if d := o.value(got.Index(i), want.Index(i), o.AnyOrderWithin); d != nil {
			return d.within(fmt.Sprintf("[%d]", i))
		}
	}
	if got.Len() != want.Len() {
		return &difference{what: fmt.Sprintf("it has %s, and should have %d", plain.Count(got.Len(), "item"), want.Len()), got: got, want: want}
	}
	return nil
}

// members compares two lists in any order.
func (o Options) members(got, want []reflect.Value) *difference {
	spare := map[string]int{}
	for _, item := range got {
		spare[literal.Format(item)]++
	}
	take := func(item reflect.Value) bool {
		key := literal.Format(item)
		spare[key]--
		return spare[key] >= 0
	}
	want = slices.DeleteFunc(want, take)
	got = slices.DeleteFunc(got, func(item reflect.Value) bool { return !take(item) })
	for _, item := range want {
		at := slices.IndexFunc(got[:min(len(got), maxUnpaired)], func(other reflect.Value) bool { return o.value(other, item, o.AnyOrderWithin) == nil })
		if at < 0 {
			return &difference{what: show(item) + " is missing (any order will do)", got: item, want: item}
		}
		got = slices.Delete(got, at, at+1)
	}
	if len(got) > 0 {
		return &difference{what: show(got[0]) + " is one too many (any order will do)", got: got[0], want: got[0]}
	}
	return nil
}

func (o Options) entries(got, want reflect.Value) *difference {
	have := map[string]reflect.Value{} // by the key as text, which finds NaN too
	for _, entry := range literal.Entries(got) {
		have[literal.Format(entry[0])] = entry[1]
	}
	for _, entry := range literal.Entries(want) {
		key := literal.Format(entry[0])
		item, present := have[key]
		if !present {
			return &difference{what: "the key " + cut(key) + " is missing", got: got, want: want}
		}
		if d := o.value(item, entry[1], o.AnyOrderWithin); d != nil {
			return d.within("[" + key + "]")
		}
		delete(have, key)
	}
	for _, entry := range literal.Entries(got) {
		if _, isSpare := have[literal.Format(entry[0])]; isSpare {
			return &difference{what: "the key " + show(entry[0]) + " should not be there", got: got, want: want}
		}
	}
	return nil
}
