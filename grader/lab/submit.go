package lab

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"hanoikit/grader/plain"
)

// Archive is the name of the zip to hand in.
const Archive = "submission.zip"

// Submit writes the zip to hand in, and returns a list of what it holds: the
// exercises' code, and answers.md with any other file whose name starts so.
func (l *Lab) Submit() (string, error) {
	files, err := l.files()
	if err != nil {
		return "", err
	}
	if len(files) == 0 {
		return "", errors.New("there is nothing to hand in: the folder exercises has no Go files")
	}
	entries, err := os.ReadDir(l.Work)
	if err != nil {
		return "", err
	}
	for _, entry := range entries {
		if name := entry.Name(); strings.HasPrefix(name, "answers") && !strings.HasSuffix(name, "~") && entry.Type().IsRegular() {
			if files[name], err = os.ReadFile(filepath.Join(l.Work, name)); err != nil {
				return "", err
			}
		}
	}
	archive, err := files.Zip()
	if err != nil {
		return "", err
	}
	listing := "Wrote " + Archive + ", which holds:\n"
	for _, name := range files.Paths() {
		listing += fmt.Sprintf("  %-40s %s\n", plain.Line(name), plain.Count(len(files[name]), "byte"))
	}
	if files["answers.md"] == nil {
		listing += "There is no answers.md, so it has no written answers.\n"
	}
	return listing + "Nothing has been sent: hand that file in as your instructor says.\n", os.WriteFile(filepath.Join(l.Work, Archive), archive, 0o644)
}
