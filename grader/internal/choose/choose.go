// Package choose finds the checks that a student means by a name.
package choose

import (
	"fmt"
	"slices"
	"strings"

	"hanoikit/grader"
	"hanoikit/grader/plain"
)

// normal spells a name with dots and in lower case, without what a shell's completion adds.
func normal(name string) string {
	name = strings.Trim(strings.NewReplacer("/", ".", `\`, ".").Replace(strings.ToLower(name)), ".'")
	return strings.TrimPrefix(name, "exercises.")
}

// Methods returns the full names of the methods that a name may mean. It may be that of an
// exercise, of a method with or without its exercise, or of a check.
func Methods(exercises []grader.Exercise, name string) (matches []string, err error) {
	var all []string
	wanted := normal(name)
	for _, exercise := range exercises {
		all = append(all, exercise.Name)
		for _, task := range exercise.Tasks {
			method := exercise.Name + "." + task.Name
			if all = append(all, method); strings.HasPrefix(wanted+".", normal(method)+".") || wanted == normal(task.Name) || wanted == normal(exercise.Name) {
				matches = append(matches, method)
			}
		}
	}
	if matches == nil {
		return nil, fmt.Errorf("there is no task %q; the nearest is %s", name, plain.Nearest(name, all))
	}
	return matches, nil
}

// Checks returns the checks that a name means. A method with none of its own has those that may call it.
func Checks(exercises []grader.Exercise, name string) ([]grader.Check, error) {
	methods, err := Methods(exercises, name)
	if err != nil {
		return nil, err
	}
	where := func(wanted func(grader.Check) bool) []grader.Check {
		return slices.DeleteFunc(grader.Checks(exercises), func(check grader.Check) bool { return !wanted(check) })
	}
	checks := where(func(check grader.Check) bool {
		return slices.Contains(methods, check.Method()) && (strings.Count(normal(name), ".") < 2 || normal(name) == normal(check.ID))
	})
	if len(checks) == 0 && strings.Count(normal(name), ".") < 2 {
		checks = where(func(check grader.Check) bool {
			return slices.ContainsFunc(Called(exercises, check), func(task string) bool { return slices.Contains(methods, check.Exercise()+"."+task) })
		})
	}
	if len(checks) == 0 {
		return nil, fmt.Errorf("no check that is switched on is called %q", name)
	}
	return checks, nil
}

// Exercise returns the exercise of a name, or of a method's full name.
func Exercise(exercises []grader.Exercise, name string) grader.Exercise {
	name, _, _ = strings.Cut(name, ".")
	return exercises[slices.IndexFunc(exercises, func(e grader.Exercise) bool { return e.Name == name })]
}

// Called returns the tasks that a check may call, its own first.
func Called(exercises []grader.Exercise, check grader.Check) []string {
	exercise, tasks := Exercise(exercises, check.Exercise()), []string{check.Task()}
	method, _ := exercise.Interface.MethodByName(check.Task())
	if stepper, ok := check.Trial.(grader.Stepper); ok && stepper.InSteps(grader.Setting{Method: method, Interface: exercise.Interface}) {
		for _, task := range exercise.Tasks {
			if task.Name != check.Task() {
				tasks = append(tasks, task.Name)
			}
		}
	}
	return tasks
}

// ByMethod splits checks, which are in order, by their method.
func ByMethod(checks []grader.Check) (groups [][]grader.Check) {
	for _, check := range checks {
		at := slices.IndexFunc(groups, func(group []grader.Check) bool { return group[0].Method() == check.Method() })
		if at < 0 {
			at, groups = len(groups), append(groups, nil)
		}
		groups[at] = append(groups[at], check)
	}
	return groups
}
