package report

import (
	"fmt"
	"path"
	"strings"

	"hanoikit/grader/plain"
	"hanoikit/grader/result"
)

// Markdown renders a run of one submission. The student's text is all in code blocks.
func Markdown(run result.Run) string {
	s := run.Submissions[0]
	page := "## " + Score(s) + "\n\n"
	if run.Provisional {
		page += ProvisionalNote + "\n\n"
	}
	if len(s.Notes) > 0 {
		page += fenced(plain.Text(strings.Join(s.Notes, "\n")))
	}
	page += "| Task | Points | Checks |\n|---|--:|---|\n"
	for _, checks := range ByMethod(s.Checks) {
		var outcomes []string
		for _, check := range checks {
			outcomes = append(outcomes, fmt.Sprintf("`%s` %s", path.Base(check.ID), check.Status))
		}
		score, most := result.Tally(checks)
		page += fmt.Sprintf("| `%s` | %d/%d | %s |\n", checks[0].Method, score, most, strings.Join(outcomes, ", "))
	}
	page += "\n"
	var teller Teller
	for _, group := range Alike(s.Checks) {
		page += fenced(teller.Tell(group...))
	}
	return page
}

// fenced returns a code block that nothing in text can close.
func fenced(text string) string {
	fence := "```"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	return fence + "text\n" + strings.TrimRight(text, "\n") + "\n" + fence + "\n\n"
}
