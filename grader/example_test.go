package grader_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"

	"hanoikit/grader"
	"hanoikit/grader/host"
)

// Numbers is an exercise's interface.
type Numbers interface {
	Sorted(xs []float64) []float64
	Push(n int)
	Pop() (int, error)
}

type model struct{ items []int }

func (*model) Sorted(xs []float64) []float64 { return slices.Sorted(slices.Values(xs)) }
func (m *model) Push(n int)                  { m.items = append(m.items, n) }
func (m *model) Pop() (int, error) {
	if len(m.items) == 0 {
		return 0, errors.New("empty")
	}
	top := m.items[len(m.items)-1]
	m.items = m.items[:len(m.items)-1]
	return top, nil
}

// A student drops repeats, and has room for three.
type student struct{ model }

func (s *student) Sorted(xs []float64) []float64 { return slices.Compact(s.model.Sorted(xs)) }
func (s *student) Push(n int) {
	if len(s.items) < 3 {
		s.model.Push(n)
	}
}

// try runs one check on the student, in this process. A course leaves all this to the drivers.
func try(id string, trial grader.Trial) string {
	course := grader.Course{Exercises: []grader.Exercise{{Name: "numbers", Interface: reflect.TypeFor[Numbers](), Checks: []grader.Check{{ID: id, Trial: trial}}}}}.Complete()
	right, _ := grader.Bind(course.Exercises[0], reflect.TypeFor[*model]())
	theirs, unbuilt := grader.Bind(course.Exercises[0], reflect.TypeFor[*student]())
	g := grader.New(course.Exercises, grader.Options{Model: grader.ModelOf(right)})
	return g.Grade(context.Background(), grader.Linked(&host.Launcher{InProcess: theirs}, unbuilt))[0].Message
}

func ExampleComparison() {
	fmt.Println(try("numbers/Sorted/repeats", grader.Comparison[[]float64]{
		Examples: [][]float64{{3, 1, 2, 1, 5}, {2.5, 1, 1}, {2, 1}},
		Match:    grader.Match{Tolerance: 1e-6},
	}))
	// Output:
	// Sorted({2.5, 1, 1}): got {1, 2.5}, want {1, 1, 2.5}.
	// They first differ at [1]: got 2.5, want 1.
}

func ExampleSequence() {
	fmt.Println(try("numbers/Pop/order", grader.Sequence{Calls: []string{"Push(1)", "Push(2)", "Pop()"}}))
	// Output: Push(1); Push(1); Push(1); Push(2); Pop(): got 1, want 2.
}

func ExampleProperty() {
	fmt.Println(try("numbers/Sorted/length", grader.Property[[]float64, []float64]{
		Inputs: grader.Random(5, 5, func(_ *rand.Rand, size int) []float64 { return make([]float64, size) }),
		Judge: func(in, out []float64, _ grader.Key) *grader.Fault {
			if len(out) != len(in) {
				return grader.Wrong.Faultf("%d numbers went in, and %d came out.", len(in), len(out))
			}
			return nil
		},
	}))
	// Output: Sorted({0, 0}): 2 numbers went in, and 1 came out.
}
