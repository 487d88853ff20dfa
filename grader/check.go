package grader

import (
	"math/rand/v2"
	"reflect"
	"strings"

	"hanoikit/grader/picture"
)

// An Exercise is one package that students write, and all that judges it.
type Exercise struct {
	Name string // of the package and its folder
	// Interface is the one that a Solution implements. Its comments are the tasks.
	Interface reflect.Type
	// Tasks are the interface's methods, in the order in which to do them. In a
	// [Course] they may be left out.
	Tasks  []Task
	Checks []Check
	// Digests is the recorded form of the model's answers, and Errors are the course's.
	// [Course.Complete] sets both.
	Digests   string
	Errors    map[string]error
	Questions []Question
	// Draw, if set, pictures a call that a student makes by hand. It must bear any
	// arguments and results. Without it, a [Comparison]'s Show draws the input.
	Draw func(args, results []reflect.Value) []picture.Picture
}

// A Task is one method to write.
type Task struct {
	Name string
	// Small is the size up to which a plain search earns every point on offer,
	// and Largest the greatest size that any check tries.
	Small, Largest int
	// Hints each go one step further than the one before.
	Hints []string
}

// A Question is answered in words, and marked by a person.
type Question struct {
	ID   string // as "hw1"
	Text string
}

// A Check judges one method against the kit, never against the student's other
// methods, so that one bug costs once.
type Check struct {
	// ID is exercise/Method/name. Only a check named "large" goes past Small.
	ID     string
	Rule   string // what is asked, in one sentence
	Points int
	Hint   string // given with a fault that has no hint of its own
	Trial  Trial
	// Hidden is set on a check that no starter has. [Kit.Complete] sets it.
	Hidden bool
}

func (c Check) part(i int) string { return append(strings.SplitN(c.ID, "/", 3), "", "")[i] }

// Exercise returns the name of the check's exercise.
func (c Check) Exercise() string { return c.part(0) }

// Task returns the bare name of the method that the check judges.
func (c Check) Task() string { return c.part(1) }

// Method returns the method's full name, as "hanoi.Solve".
func (c Check) Method() string { return c.Exercise() + "." + c.Task() }

// Name returns the last part of the check's id.
func (c Check) Name() string { return c.part(2) }

// Large reports whether the check goes beyond the reach of search.
func (c Check) Large() bool { return c.Name() == "large" }

// A Trial is the inputs and the judge of a check: a [Comparison], a [Sequence], a
// [Property] or a script.
type Trial interface {
	// Prepare is called once, however many submissions there are.
	Prepare(Setting) (Exam, error)
}

// A Setting is what a trial is prepared for.
type Setting struct {
	Method reflect.Method // of the exercise's interface
	// Rand is the source of any inputs that should differ from seed to seed.
	Rand *rand.Rand
	// Key returns the answer key for one call.
	Key func(args []byte) Key
	// Interface is the exercise's, for a trial that calls its other methods too.
	Interface reflect.Type

	model Model // which takes a task's bare name
}

// A Stepper is a Trial that may call several methods. If InSteps reports that it does,
// each call that it asks is an encoded [guest.Step].
type Stepper interface {
	InSteps(Setting) bool
}

// A Key reports whether count is the right answer of a method that returns a
// uint64, or the length of the right answer of one that returns a list.
// It never reveals the answer, so that the digests that ship can serve as one.
type Key func(count uint64) bool

// An Exam puts a prepared trial to one submission, and returns the first fault,
// if any. It may be run many times, and for many submissions at once.
type Exam func(Ask) *Fault

// Ask makes calls, given as encoded arguments, and hands each encoded answer to
// judge. It returns the first fault, from judge or from a call that gave no answer.
type Ask func(calls [][]byte, judge func(call int, answer []byte) *Fault) *Fault
