package lab

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hanoikit/grader/plain"
)

// hintLog has a line for each hint given, holding the name of its task.
const hintLog = ".hints"

// Hint returns the hints given for a task so far, and one more. The task may be
// named as Method, exercise.Method, exercise/Method or by one of its checks. If no task is
// named, it lists them.
func (l *Lab) Hint(asked string) (string, error) {
	hints := map[string][]string{}
	var all, matches []string
	wanted := strings.ToLower(strings.ReplaceAll(asked, "/", ".")) + "."
	for _, exercise := range l.Course.Exercises {
		for _, task := range exercise.Tasks {
			name := exercise.Name + "." + task.Name
			hints[name], all = task.Hints, append(all, name)
			if strings.HasPrefix(wanted, strings.ToLower(name)+".") || strings.EqualFold(asked, task.Name) {
				matches = append(matches, name)
			}
		}
	}
	switch {
	case asked == "" || slices.Contains(l.Course.Whole.Names(), strings.ToLower(asked)):
		return l.tasks(all[0]), nil
	case len(matches) == 0:
		return "", fmt.Errorf("there is no task %q; the nearest is %s", asked, plain.Nearest(asked, all))
	case len(matches) > 1:
		return "", fmt.Errorf("%s is in several exercises: ask for %s", asked, strings.Join(matches, " or "))
	}

	task, path := matches[0], filepath.Join(l.Root, hintLog)
	log, _ := os.ReadFile(path) // with no log, no hint has been given
	given := len(slices.DeleteFunc(strings.Fields(string(log)), func(name string) bool { return name != task }))
	shown := min(given+1, len(hints[task]))
	text := fmt.Sprintf("%s, hint %d of %d\n", task, shown, len(hints[task]))
	for i, hint := range hints[task][:shown] {
		text += fmt.Sprintf("  %d. %s\n", i+1, hint)
	}
	if shown == len(hints[task]) {
		text += "That is the last hint.\n"
	} else {
		text += "Ask again for the next.\n"
	}
	return text, os.WriteFile(path, append(log, task+"\n"...), 0o644)
}

func (l *Lab) tasks(example string) string {
	text := "Name a task, as in: go run ./cmd/lab hint " + example + "\n"
	for _, exercise := range l.Course.Exercises {
		text += "  " + exercise.Name + ":"
		for _, task := range exercise.Tasks {
			text += " " + task.Name
		}
		text += "\n"
	}
	return text
}
