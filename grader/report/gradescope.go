package report

import (
	"strconv"
	"strings"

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
