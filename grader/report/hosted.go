package report

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"time"

	"hanoikit/grader/plain"
	"hanoikit/grader/result"
)

type gradescopeResult struct {
	// Score is left out after a fault of ours, and so are the tests that would
	// add up to one. Gradescope then reports a failed run, not a zero.
	Score        *int             `json:"score,omitempty"`
	Output       string           `json:"output"`
	OutputFormat string           `json:"output_format"`
	Tests        []gradescopeTest `json:"tests,omitempty"`
}

type gradescopeTest struct {
	Name         string `json:"name"`
	Number       string `json:"number"`
	Score        int    `json:"score"`
	Max          int    `json:"max_score"`
	Status       string `json:"status"`
	Output       string `json:"output"`
	OutputFormat string `json:"output_format"`
	Visibility   string `json:"visibility"`
}

func gradescope(s result.Submission) gradescopeResult {
	document := gradescopeResult{Score: s.Score, OutputFormat: "text"}
	if s.Status == result.Attention {
		// The student sees this at once, and can hand in again.
		document.Score, document.Output = new(int), "Nothing could be graded. Mend this and submit again."
	} else {
		document.Output = Score(s)
	}
	document.Output = plain.Text(strings.Join(append([]string{document.Output}, s.Notes...), "\n"))
	if document.Score == nil {
		return document
	}
	for i, check := range s.Checks {
		status := "failed"
		if check.Status == result.Pass {
			status = "passed"
		}
		document.Tests = append(document.Tests, gradescopeTest{Name: check.ID, Number: strconv.Itoa(i + 1), Score: check.Score, Max: check.Max,
			Status: status, Output: feedback(check), OutputFormat: "text", Visibility: "visible"})
	}
	return document
}

type classroomResult struct {
	Schema         string          `json:"schema"`
	Classroom      string          `json:"classroom"`
	Assignment     string          `json:"assignment"`
	AssignmentType string          `json:"assignment_type"`
	Owner          string          `json:"owner"`
	Submission     string          `json:"submission"`
	Commit         string          `json:"commit"`
	Release        string          `json:"release"`
	Review         string          `json:"review"`
	Time           string          `json:"datetime"`
	Score          int             `json:"score"`
	Max            int             `json:"max-score"`
	Tests          []classroomTest `json:"tests"`
}

type classroomTest struct {
	Name   string `json:"test-name"`
	Passed bool   `json:"passed"`
	Score  int    `json:"score"`
	Max    int    `json:"max-score"`
}

func classroomHeader(now time.Time) (classroomResult, error) {
	var unset []string
	need := func(name string) string {
		if os.Getenv(name) == "" {
			unset = append(unset, name)
		}
		return os.Getenv(name)
	}
	header := classroomResult{
		Schema: "classroom50/result/v1", Classroom: need("CLASSROOM"), Assignment: need("ASSIGNMENT"),
		AssignmentType: cmp.Or(os.Getenv("ASSIGNMENT_TYPE"), "individual"), Owner: need("OWNER"), Submission: need("SUBMISSION_TAG"),
		Commit: need("COMMIT_URL"), Release: need("RELEASE_URL"), Review: cmp.Or(os.Getenv("REVIEW_URL"), os.Getenv("COMMIT_URL")),
		Time: now.UTC().Format(time.RFC3339),
	}
	if len(unset) > 0 {
		return header, fmt.Errorf("the classroom50 format is for Classroom 50's runner, which sets %s", strings.Join(unset, ", "))
	}
	return header, nil
}

func writeClassroom(w io.Writer, s result.Submission) error {
	document, err := classroomHeader(time.Now())
	if err != nil {
		return err
	}
	if s.Status == result.Broken {
		// The format cannot say "no score". A failed run can.
		return errors.New(strings.Join(s.Notes, "; "))
	}
	document.Score, document.Max = result.Tally(s.Checks)
	for _, check := range s.Checks {
		document.Tests = append(document.Tests, classroomTest{check.ID, check.Status == result.Pass, check.Score, check.Max})
	}
	return WriteJSON(w, document)
}
