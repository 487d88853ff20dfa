package lab

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"hanoikit/grader"
	"hanoikit/grader/build"
	"hanoikit/grader/plain"
	"hanoikit/grader/source"
)

// Archive is the name of the zip to hand in.
const Archive = "submission.zip"

// document is a file that may be an answer.
var document = regexp.MustCompile(`(?i)\.(png|jpe?g|gif|heic|svg|pdf|docx?|odt)$`)

// Submit writes the zip to hand in: the exercises' code, and answers.md with any
// other file whose name starts so. It returns a list of those, and any warnings.
func (l *Lab) Submit(ctx context.Context) (string, error) {
	files, err := l.files()
	if err != nil {
		return "", err
	}
	if len(files) == 0 {
		return "", errors.New("there is nothing to hand in: the folder exercises has no Go files")
	}
	warnings, err := l.addAnswers(files)
	if err != nil {
		return "", err
	}
	archive, err := files.Zip()
	if err == nil {
		err = os.WriteFile(filepath.Join(l.Work, Archive), archive, 0o644)
	}
	if err != nil {
		return "", err
	}
	text := "Wrote " + Archive + ", which holds:\n"
	for _, name := range files.Paths() {
		text += fmt.Sprintf("  %-40s %s\n", plain.Line(name), plain.Count(len(files[name]), "byte"))
	}
	for _, warning := range append(warnings, l.unbuilt(ctx)...) {
		text += "Warning: " + plain.Line(warning) + "\n"
	}
	return text + "Nothing has been sent: hand that file in as your instructor says.\n", nil
}

func (l *Lab) addAnswers(files source.Files) (warnings []string, err error) {
	entries, err := os.ReadDir(l.Work)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		switch name := entry.Name(); {
		case !entry.Type().IsRegular():
		case source.IsAnswers(name):
			if files[name], err = os.ReadFile(filepath.Join(l.Work, name)); err != nil {
				return nil, err
			}
		case document.MatchString(name):
			warnings = append(warnings, fmt.Sprintf("%s is left out. To hand it in, call it answers-%[1]s.", name))
		}
	}
	if files["answers.md"] == nil {
		warnings = append(warnings, "there is no answers.md, for the written answers.")
	}
	return warnings, nil
}

// unbuilt warns of slips, and of the tasks that cannot be built from what is handed in.
func (l *Lab) unbuilt(ctx context.Context) (warnings []string) {
	const why = " See why with: go run ./cmd/lab"
	err := l.withBuild(ctx, func(built *build.Build) {
		var tasks []string
		for _, check := range grader.Checks(l.Course.Exercises) {
			if _, unbuilt := built.Program.Unbuilt[check.Method()]; unbuilt {
				tasks = append(tasks, check.Method())
			}
		}
		if len(tasks) > 0 {
			warnings = append(warnings, "these do not compile, and would score 0: "+strings.Join(slices.Compact(tasks), ", ")+"."+why)
		} else if len(built.Flawed) > 0 {
			warnings = append(warnings, built.Notes[0]+why)
		}
	})
	if err != nil {
		return []string{"the code could not be tried: " + err.Error()}
	}
	return warnings
}
