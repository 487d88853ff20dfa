package grader

import (
	"embed"
	"io/fs"
	"path"
	"reflect"
	"slices"
	"strings"

	"hanoikit/grader/wire"
)

// A Course is all that the student's drivers are handed. It ships, so it holds no solution.
//
// Its module has a fixed layout: the interfaces in one package at the top; the
// value in grader/catalog; and exercises, handouts and reference.
type Course struct {
	Title string
	// Exercises come in the order in which to do them.
	Exercises []Exercise
	// Todo is the ErrTODO of the package of the interfaces, with which the stubs panic.
	Todo error
	// Errors are those that a method can be asked to return, by their names in the package of the interfaces.
	Errors map[string]error
	// Recorded holds digests/<exercise>.txt, which go generate writes.
	Recorded fs.FS
}

// A Kit is a course with all that only the instructor has.
type Kit struct {
	Course Course
	// Source is the course's module, from which starters and bundles are made.
	Source fs.FS
	// Solutions holds, by exercise, the type of a pointer to its model solution.
	Solutions map[string]reflect.Type
	// Hidden are checks for the mark of record only. No starter or public bundle has them.
	Hidden []Check
	// Version, if set, is what grade --version says.
	Version string
}

// GuestSource is the engine's part of every guest: the packages wire and guest.
//
//go:embed wire/*.go guest/*.go
var GuestSource embed.FS

// Interfaces returns the import path of the package that holds the interfaces, as "hanoikit/puzzle".
func (c Course) Interfaces() string {
	if len(c.Exercises) == 0 || c.Exercises[0].Interface == nil {
		return ""
	}
	return c.Exercises[0].Interface.PkgPath()
}

// Module returns the course's module path.
func (c Course) Module() string { return path.Dir(c.Interfaces()) }

// Names returns the names of the exercises.
func (c Course) Names() (names []string) {
	for _, exercise := range c.Exercises {
		names = append(names, exercise.Name)
	}
	return names
}

// Complete returns the course with all that its author may leave out filled in: each
// exercise's Errors and Digests, and its Tasks, in the order of its checks.
func (c Course) Complete() Course {
	wire.Register(c.Errors)
	if c.Todo != nil {
		wire.Register(map[string]error{"ErrTODO": c.Todo})
	}
	c.Exercises = slices.Clone(c.Exercises)
	for i := range c.Exercises {
		exercise := &c.Exercises[i]
		if exercise.Errors == nil {
			exercise.Errors = c.Errors
		}
		if c.Recorded != nil {
			recorded, _ := fs.ReadFile(c.Recorded, "digests/"+exercise.Name+".txt") // there is none before go generate
			exercise.Digests = string(recorded)
		}
		if exercise.Tasks == nil && exercise.Interface != nil {
			exercise.Tasks = tasksOf(*exercise)
		}
	}
	return c
}

// tasksOf makes a task of each method, whose hints are those of its checks.
func tasksOf(exercise Exercise) (tasks []Task) {
	for i := range exercise.Interface.NumMethod() {
		task := Task{Name: exercise.Interface.Method(i).Name}
		for _, check := range exercise.Checks {
			if check.Task() == task.Name && check.Hint != "" && !slices.Contains(task.Hints, check.Hint) {
				task.Hints = append(task.Hints, check.Hint)
			}
		}
		if task.Hints == nil {
			task.Hints = []string{"Read the comment above " + task.Name + " again, and follow its smallest case by hand."}
		}
		tasks = append(tasks, task)
	}
	rank := func(task Task) uint { // a method with no check of its own comes last
		return uint(slices.IndexFunc(exercise.Checks, func(check Check) bool { return check.Task() == task.Name }))
	}
	slices.SortStableFunc(tasks, func(a, b Task) int { return int(min(rank(a), 1<<20)) - int(min(rank(b), 1<<20)) })
	return tasks
}

// Complete returns the whole course, each hidden check after the others of its method.
func (k Kit) Complete() Course {
	c := k.Course.Complete()
	for _, hidden := range k.Hidden {
		hidden.Hidden = true
		for i := range c.Exercises {
			if exercise := &c.Exercises[i]; exercise.Name == hidden.Exercise() {
				exercise.Checks = insertAfterKin(exercise.Checks, hidden)
			}
		}
	}
	return c
}

func insertAfterKin(checks []Check, added Check) []Check {
	at := len(checks)
	for i, check := range checks {
		if strings.HasPrefix(check.ID, path.Dir(added.ID)+"/") {
			at = i + 1
		}
	}
	return slices.Insert(slices.Clone(checks), at, added)
}
