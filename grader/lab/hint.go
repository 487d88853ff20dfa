package lab

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hanoikit/grader"
	"hanoikit/grader/internal/choose"
	"hanoikit/grader/report"
)

// hintLog has a line for each hint given, holding the name of its task.
const hintLog = ".hints"

var errNoNextTask = errors.New("no task is left to do")

// oneMethod returns the method that a name means. With no name, or an exercise's, that is the next
// task. A bare name that several exercises have means the next task, if it is that.
func (l *Lab) oneMethod(ctx context.Context, exercises []grader.Exercise, name string) (string, error) {
	var methods []string
	checks := grader.Checks(l.Course.Exercises)
	if name != "" {
		var err error
		if methods, err = choose.Methods(exercises, name); err != nil {
			return "", err
		} else if len(methods) == 1 {
			return methods[0], nil
		}
	}
	isExercise := name == "" || choose.Exercise(exercises, methods[0]).Name == choose.Exercise(exercises, methods[1]).Name
	if isExercise && name != "" {
		checks = slices.DeleteFunc(checks, func(check grader.Check) bool { return !slices.Contains(methods, check.Method()) })
	}
	t, err := l.check(ctx, request{checks: checks, reuse: true, untilNext: true})
	if err != nil {
		return "", err
	}
	switch next, found := report.NextCheck(t.Submissions[0].Checks); {
	case found && (isExercise || slices.Contains(methods, next.Method)):
		return next.Method, nil
	case isExercise:
		return "", fmt.Errorf("%w, so name one:\n%s", errNoNextTask, strings.TrimRight(l.tasks(), "\n"))
	default:
		return "", fmt.Errorf("%s is in several exercises: ask for %s", name, strings.Join(methods, " or "))
	}
}

// Hint returns the hints given for a task so far, and one more. The task may be named as Method,
// exercise.Method, exercise/Method or by one of its checks. With no name, it is the next task.
func (l *Lab) Hint(asked string) (string, error) { return l.hint(context.Background(), asked) }

func (l *Lab) hint(ctx context.Context, asked string) (string, error) {
	method, err := l.oneMethod(ctx, l.Course.Exercises, asked)
	if errors.Is(err, errNoNextTask) {
		return "Every check of those tasks passes. For the hints of one, name it:\n" + l.tasks(), nil
	} else if err != nil {
		return "", err
	}
	exercise := choose.Exercise(l.Course.Exercises, method)
	hints := exercise.Tasks[slices.IndexFunc(exercise.Tasks, func(task grader.Task) bool { return exercise.Name+"."+task.Name == method })].Hints

	path := filepath.Join(l.Root, hintLog)
	log, _ := os.ReadFile(path) // with no log, no hint has been given
	given := len(slices.DeleteFunc(strings.Fields(string(log)), func(name string) bool { return name != method }))
	shown := min(given+1, len(hints))
	text := fmt.Sprintf("%s, hint %d of %d\n", method, shown, len(hints))
	for i, hint := range hints[:shown] {
		text += fmt.Sprintf("  %d. %s\n", i+1, hint)
	}
	if shown == len(hints) {
		text += "That is the last hint.\n"
	} else {
		text += "Ask again for the next.\n"
	}
	return text, os.WriteFile(path, append(log, method+"\n"...), 0o644)
}

func (l *Lab) tasks() (text string) {
	for _, exercise := range l.Course.Exercises {
		text += "  " + exercise.Name + ":"
		for _, task := range exercise.Tasks {
			text += " " + task.Name
		}
		text += "\n"
	}
	return text
}
