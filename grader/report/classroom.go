package report

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"hanoikit/grader/result"
)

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
	for _, cost := range s.MendCost {
		document.Score -= cost
	}
	for _, check := range s.Checks {
		document.Tests = append(document.Tests, classroomTest{check.ID, check.Status == result.Pass, check.Score, check.Max})
	}
	return WriteJSON(w, document)
}
