package grader

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"hanoikit/grader/wire"
)

var errUnasked = errors.New("the model was not asked")

var idPattern = regexp.MustCompile(`^[a-z][a-z0-9]*/[A-Z]\w*/[\w-]+$`)

// IsID reports whether id has the form exercise/Method/name.
func IsID(id string) bool { return idPattern.MatchString(id) }

// Validate names whatever an exercise lacks, or has twice.
func Validate(exercise Exercise) error {
	var problems []error
	complain := func(format string, args ...any) {
		problems = append(problems, fmt.Errorf("exercise %s: %s", exercise.Name, fmt.Sprintf(format, args...)))
	}
	if exercise.Interface == nil {
		complain("it has no Interface")
		return problems[0]
	}
	inSteps := slices.ContainsFunc(exercise.Checks, func(check Check) bool { _, ok := check.Trial.(Sequence); return ok })
	unsupported := false
	for i := range exercise.Interface.NumMethod() {
		name := exercise.Interface.Method(i).Name
		parameters, results := Signature(exercise.Interface.Method(i))
		for _, t := range append(parameters, results...) {
			if err := wire.Check(t); err != nil {
				complain("%s: %v", Declaration(exercise, name), err)
				unsupported = true
			}
		}
		if !slices.ContainsFunc(exercise.Tasks, func(task Task) bool { return task.Name == name }) {
			complain("the method %s has no Task", name)
		}
		if !inSteps && !slices.ContainsFunc(exercise.Checks, func(check Check) bool { return check.Task() == name }) {
			complain("the method %s has no check", name)
		}
	}
	for _, task := range exercise.Tasks {
		if _, ok := exercise.Interface.MethodByName(task.Name); !ok || len(task.Hints) == 0 || task.Largest < task.Small {
			complain("the task %s needs a method of that name, Hints, and Small no greater than Largest", task.Name)
		}
	}
	seen := map[string]bool{}
	for _, check := range exercise.Checks {
		_, known := exercise.Interface.MethodByName(check.Task())
		switch {
		case !IsID(check.ID) || check.Exercise() != exercise.Name || !known || seen[check.ID]:
			complain("the check %s needs an id of its own, of the form exercise/Method/name", check.ID)
		case check.Rule == "" || check.Trial == nil || check.Points < 0:
			complain("the check %s needs a Rule, a Trial and Points", check.ID)
		case !unsupported:
			// Whether the model answers is seen when its answers are recorded.
			unasked := func(string, []byte) ([]byte, error) { return nil, errUnasked }
			if _, err := prepare(check, Options{}.setting(exercise, check, unasked)); err != nil && !errors.Is(err, errUnasked) {
				complain("%s: %v", check.ID, err)
			}
		}
		seen[check.ID] = true
	}
	return errors.Join(problems...)
}
