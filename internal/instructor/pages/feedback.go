package pages

import (
	"fmt"
	"html/template"
	"io/fs"
	"path"
	"regexp"
	"strings"
	"sync"

	"hanoikit/grader/plain"
	"hanoikit/grader/report"
	"hanoikit/grader/result"
	"hanoikit/internal/instructor/gradebook"
	"hanoikit/internal/instructor/store"
)

// maxAround is how many lines of a method are shown on each side of the one in question.
const maxAround = 25

type feedbackView struct {
	Title string
	result.Submission
	Standing  string // says why there is no final mark
	Questions []marked
	Code      map[string][]codeLine // by check, for the first failure at each place
}

// marked is a question as a student sees it, with no key.
type marked struct {
	ID, Text, Points, Comment string
	Most                      float64
	Answer                    template.HTML
}

type codeLine struct {
	Number int
	Text   string
	Named  bool
}

var (
	feedbackPage = sync.OnceValue(func() *template.Template { return parse("feedback.html") })
	// advice is the part of a note that tells the instructor what to do.
	advice = regexp.MustCompile(` (Ask (for|which)|Remove the one that)\b.*$|: open it in the hand-in|, so unpack it with your system's own tool`)
)

func viewOf(run result.Run, s result.Submission) feedbackView {
	view := feedbackView{Title: run.Title, Submission: s, Code: map[string][]codeLine{}}
	view.Notes = nil
	for _, note := range s.Notes {
		view.Notes = append(view.Notes, advice.ReplaceAllString(note, ""))
	}
	if s.Final == nil {
		view.Standing = map[result.Standing]string{
			result.Graded:    "Your code has been graded. The final mark waits for your instructor, who has still to mark or settle something.",
			result.Missing:   "No work of yours was found. If you handed some in, tell your instructor.",
			result.Attention: "Your hand-in could not be graded as it is, which is not a zero. Your instructor will look at it.",
			result.Broken:    "The grader failed, through no fault of yours. Your instructor will run it again.",
		}[s.Status]
	}
	for _, q := range run.Questions {
		m := marked{ID: q.ID, Text: q.Text, Most: run.Written[q.ID], Comment: s.WrittenComments[q.ID], Answer: markdown(s.Answers[q.ID], noFiles)}
		if points, given := s.Written[q.ID]; given {
			m.Points = gradebook.Number(&points)
		}
		if m.Most > 0 || m.Comment != "" {
			view.Questions = append(view.Questions, m)
		}
	}
	return view
}

func noFiles(string) template.HTML { return "" }

// Feedback returns one student's page. It is given nothing of anyone else's, and no key.
// out is the results' folder, which has the student's code.
func Feedback(run result.Run, s result.Submission, out fs.FS) ([]byte, error) {
	view, shown := viewOf(run, s), map[string]bool{}
	for _, check := range s.Checks {
		if check.Status != result.Fail || check.Line == 0 || shown[check.Method] {
			continue
		}
		shown[check.Method] = true
		if text, err := fs.ReadFile(out, store.SourcePath(strings.TrimSuffix(path.Base(s.Feedback), ".html"), check.File)); err == nil {
			view.Code[check.ID] = declarationAt(strings.Split(string(text), "\n"), check.Line)
		}
	}
	return render(feedbackPage, view)
}

// declarationAt returns the lines of the declaration that holds a line. It goes by the
// margin, since the file may not parse.
func declarationAt(lines []string, named int) (code []codeLine) {
	if named > len(lines) {
		return nil
	}
	starts := func(n int) bool { return declarationStart.MatchString(lines[n-1]) }
	first := named
	for first > 1 && named-first < maxAround && !starts(first) {
		first--
	}
	for n := first; n <= len(lines) && n-named <= maxAround && (n <= named || !starts(n) && !strings.HasPrefix(lines[n-1], "//")); n++ {
		code = append(code, codeLine{n, plain.Cut(plain.Text(lines[n-1]), 200), n == named})
		if n >= named && strings.HasPrefix(lines[n-1], "}") {
			break
		}
	}
	return code
}

var declarationStart = regexp.MustCompile(`^(func|type|var|const|import)\b`)

// FeedbackText is Feedback for a place that shows only text.
func FeedbackText(run result.Run, s result.Submission) string {
	view := viewOf(run, s)
	text := fmt.Sprintf("Feedback on %s\n\n", view.Title)
	for _, line := range [][2]string{{"Final mark: %s", gradebook.Number(s.Final)}, {"Given in place of the checks' score: %s", gradebook.Number(s.Override)},
		{"Adjusted by: %s", gradebook.Number(s.Adjust)}, {"Late penalty: %s", gradebook.Number(s.Penalty)}, {"Reason: %s", s.Reason}, {"Comment: %s", s.Comment}} {
		if line[1] != "" && (line[1] != "0" || !strings.HasPrefix(line[0], "Late")) {
			text += fmt.Sprintf(line[0]+"\n", line[1])
		}
	}
	for _, q := range view.Questions {
		text += fmt.Sprintf("\n%s: %s of %v. %s\n%s\n", q.ID, q.Points, q.Most, q.Text, q.Comment)
	}
	return text + "\n" + report.Text(view.Submission, false)
}
