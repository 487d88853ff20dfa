package report

import (
	"crypto/rand"
	"fmt"
	"strings"

	"hanoikit/grader/plain"
	"hanoikit/grader/result"
)

// What GitHub Actions shows of a step.
const (
	maxAnnotations = 10
	maxAnnotation  = 3000
)

var (
	escapeData     = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", "##[", "## [")
	escapeProperty = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", "##[", "## [", ":", "%3A", ",", "%2C")
)

// github returns the log of a step: the feedback, where the runner obeys no
// command, then an annotation on each method that is wrong.
func github(run result.Run) string {
	s, token := run.Submissions[0], rand.Text()
	log := "::stop-commands::" + token + "\n" + Text(s, run.Provisional) + "::" + token + "::\n"
	annotated := map[string]bool{}
	for _, group := range Alike(s.Checks) {
		check := group[0]
		if check.Status == result.Todo || annotated[check.Method] || len(annotated) == maxAnnotations {
			continue
		}
		annotated[check.Method] = true
		place := ""
		if check.File != "" {
			place = fmt.Sprintf("file=%s,line=%d,", escapeProperty.Replace(check.File), max(check.Line, 1))
		}
		log += fmt.Sprintf("::error %stitle=%s::%s\n", place, escapeProperty.Replace(check.ID),
			escapeData.Replace(plain.Cut(strings.TrimSpace(Details(check)), maxAnnotation)))
	}
	return log
}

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
			outcomes = append(outcomes, fmt.Sprintf("`%s` %s", check.ID[strings.LastIndex(check.ID, "/")+1:], check.Status))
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
