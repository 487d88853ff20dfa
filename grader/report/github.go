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
