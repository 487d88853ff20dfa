package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hanoikit/grader/plain"
	"hanoikit/grader/result"
)

type gradescopeResult struct {
	// Score is left out after a fault of ours. The format then wants a test, so there is one, worth nothing, that says so.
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
	if shown := slices.DeleteFunc(slices.Clone(s.Checks), func(check result.Check) bool { return check.Hidden }); len(shown) < len(s.Checks) && s.Score != nil {
		score, most := result.Tally(shown)
		document.Output = fmt.Sprintf("The checks that you can see give %d/%d. The others show when the marks are published.", score, most)
	}
	document.Output = plain.Text(strings.Join(append([]string{document.Output}, s.Notes...), "\n"))
	if document.Score == nil {
		document.Tests = []gradescopeTest{{Name: "The grader failed: this is not your mark", Number: "0", Status: "failed",
			Output: document.Output, OutputFormat: "text", Visibility: "visible"}}
		return document
	}
	for i, check := range s.Checks {
		status, visibility := "failed", "visible"
		if check.Hidden {
			visibility = "after_published"
		}
		if check.Status == result.Pass {
			status = "passed"
		}
		document.Tests = append(document.Tests, gradescopeTest{Name: check.ID, Number: strconv.Itoa(i + 1), Score: check.Score, Max: check.Max,
			Status: status, Output: feedback(check), OutputFormat: "text", Visibility: visibility})
	}
	return document
}
