package report

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"hanoikit/grader/result"
)

// Formats lists the forms in which one submission can be reported.
var Formats = []string{"text", "json", "junit", "github", "gradescope", "classroom50"}

// CheckFormat says what is wrong with the name of a format, before any work is done.
func CheckFormat(format string) error {
	if !slices.Contains(Formats, format) {
		return fmt.Errorf("there is no format %q: choose one of %s", format, strings.Join(Formats, ", "))
	}
	if format == "classroom50" {
		_, err := classroomHeader(time.Time{})
		return err
	}
	return nil
}

// Write reports a run of one submission. The github format also adds to the job's
// summary, if the environment names one.
func Write(w io.Writer, format string, run result.Run) error {
	if err := CheckFormat(format); err != nil {
		return err
	}
	s := run.Submissions[0]
	var text string
	switch format {
	case "json":
		return WriteJSON(w, run)
	case "junit":
		return writeJUnit(w, s)
	case "gradescope":
		return WriteJSON(w, gradescope(s))
	case "classroom50":
		return writeClassroom(w, s)
	case "github":
		text = github(run)
		if summary := os.Getenv("GITHUB_STEP_SUMMARY"); summary != "" {
			if err := appendTo(summary, Markdown(run)); err != nil {
				return err
			}
		}
	default:
		text = Text(s, run.Provisional)
	}
	_, err := io.WriteString(w, text)
	return err
}

// WriteJSON writes a document as every JSON file of the kit is written.
func WriteJSON[Document any](w io.Writer, document Document) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", " ")
	return encoder.Encode(document)
}

func appendTo(path, text string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	return errors.Join(err, file.Close())
}

// feedback returns all that a check has to say, even if that is only "to do".
func feedback(check result.Check) string {
	switch {
	case check.Message != "":
		return Details(check)
	case check.Status == result.Todo:
		return "Not written yet.\n"
	default:
		return ""
	}
}
