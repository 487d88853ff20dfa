package differ_test

import (
	"math"
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"

	"hanoikit/grader/internal/differ"
	"hanoikit/grader/wire"
)

func compare[T any](o differ.Options, got, want T) string {
	return o.Results([]reflect.Value{reflect.ValueOf(&got).Elem()}, []reflect.Value{reflect.ValueOf(&want).Elem()})
}

func TestWhatDoesNotMatter(t *testing.T) {
	var exact differ.Options
	tenth := 0.1
	assert.Empty(t, compare(exact, []float64{tenth + 0.2, math.NaN(), math.Inf(1)}, []float64{0.3, math.NaN(), math.Inf(1)}))
	assert.Empty(t, compare(exact, map[int][]int{1: nil}, map[int][]int{1: {}}))
	assert.Empty(t, compare(differ.Options{Tolerance: 0.01, AnyOrder: true}, []float64{200.5, 1}, []float64{1.001, 200}))
	assert.Empty(t, compare(differ.Options{AnyOrder: true, AnyOrderWithin: true}, [][]int{{3}, {2, 1}}, [][]int{{1, 2}, {3}}))
	assert.Empty(t, compare[error](exact, wire.Error{Text: "mine"}, wire.Error{Text: "theirs"}))
	assert.Empty(t, compare[error](differ.Options{AnyError: true}, wire.Error{}, wire.Error{Names: []string{"ErrFull"}}))
}

func TestTheFirstDifferenceIsNamed(t *testing.T) {
	var exact differ.Options
	type list struct {
		N    int
		Next *list
	}
	for says, got := range map[string]string{
		"got 1.001, want 1.":                  compare(exact, 1.001, 1),
		"got 1e+308, want +Inf.":              compare(exact, 1e308, math.Inf(1)),
		"at .Next.N: got 3, want 2":           compare(exact, &list{1, &list{N: 3}}, &list{1, &list{N: 2}}),
		`at ["a"]: it has 1 item, and should`: compare(exact, map[string][]int{"a": {1}}, map[string][]int{"a": {1, 2}}),
		"the key 2 should not be there":       compare(exact, map[int]bool{2: false}, nil),
		"1 is one too many":                   compare(differ.Options{AnyOrder: true}, []int{1, 2, 1}, []int{2, 1}),
		"{1,2} is missing":                    compare(differ.Options{AnyOrder: true}, [][]int{{2, 1}}, [][]int{{1, 2}}),
		`after 10 characters comes "red"`:     compare(exact, "the quick red", "the quick brown"),
		"got no error, want an error.":        compare[error](exact, nil, wire.Error{Text: "x"}),
		"want ErrFull, or an error that wrap": compare[error](exact, wire.Error{Text: "full"}, wire.Error{Names: []string{"ErrFull"}}),
		`want an error "theirs"`:              compare[error](differ.Options{SameErrorText: true}, wire.Error{Text: "mine"}, wire.Error{Text: "theirs"}),
	} {
		assert.Contains(t, got, says)
	}
}
