package pages

import (
	"cmp"
	"fmt"
	"html"
	"html/template"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"hanoikit/grader/plain"
	"hanoikit/grader/result"
	"hanoikit/internal/instructor/answers"
	"hanoikit/internal/instructor/gradebook"
)

const (
	bands       = 10
	maxMistakes = 20 // that are shown at once
	// A reason for attention that more than so many share, and a quarter of the class, is said once.
	maxAlike = 5
)

type indexView struct {
	result.Run
	Graded       []result.Submission
	Needing      []result.Submission
	Widespread   []widespread
	Unmarked     int // students whose written answers wait for a marker
	Mended       []result.Submission
	Median, Mean float64
	Spread       []band
	Rates        []rate
	Mistakes     []mistake
	Rarer        []mistake
	Questions    []question
	Attaching    []answer
	Identical    [][]string
}

type widespread struct {
	Reason   string
	Students []result.Submission
}

type band struct {
	Label          string
	Count, Percent int // Percent is of the tallest band
}

type rate struct {
	ID                        string
	Pass, Fail, Todo, Percent int
}

type question struct {
	result.Question
	KeyHTML  template.HTML
	Answered []answer
}

type answer struct {
	Student result.Submission
	HTML    template.HTML
}

var indexPage = sync.OnceValue(func() *template.Template { return parse("index.html") })

// Index returns the instructor's page.
func Index(run result.Run) ([]byte, error) {
	view := indexView{Run: run, Identical: gradebook.Identical(run), Questions: questions(run)}
	view.sortAttention()
	var scores []int
	for _, s := range run.Submissions {
		if len(s.Mended) > 0 {
			view.Mended = append(view.Mended, s)
		}
		if len(s.Attachments) > 0 {
			view.Attaching = append(view.Attaching, answer{s, allFiles(s)})
		}
		if s.Score != nil {
			view.Graded, scores = append(view.Graded, s), append(scores, *s.Score)
			view.Mean += float64(*s.Score)
		}
	}
	slices.SortStableFunc(view.Needing, func(a, b result.Submission) int { return cmp.Compare(a.Progress(), b.Progress()) })
	if n := len(scores); n > 0 {
		slices.Sort(scores)
		view.Mean, view.Median = view.Mean/float64(n), float64(scores[(n-1)/2]+scores[n/2])/2
		view.Spread, view.Rates, view.Mistakes = spread(scores, view.Graded[0].Max), rates(view.Graded), mistakes(view.Graded)
		shown := min(len(view.Mistakes), maxMistakes)
		view.Mistakes, view.Rarer = view.Mistakes[:shown], view.Mistakes[shown:]
	}
	return render(indexPage, &view)
}

// sortAttention keeps what the whole class has in common from burying the few who need a person.
func (v *indexView) sortAttention() {
	sharing := map[string][]result.Submission{}
	for _, s := range v.Submissions {
		for _, reason := range s.Review {
			sharing[reason] = append(sharing[reason], s)
		}
	}
	isWidespread := func(reason string) bool { return len(sharing[reason]) > max(maxAlike, len(v.Submissions)/4) }
	for _, reason := range slices.Sorted(maps.Keys(sharing)) {
		if strings.HasPrefix(reason, gradebook.NotMarked) {
			v.Unmarked += len(sharing[reason])
		} else if isWidespread(reason) {
			v.Widespread = append(v.Widespread, widespread{reason, sharing[reason]})
		}
	}
	for _, s := range v.Submissions {
		s.Review = slices.DeleteFunc(slices.Clone(s.Review), func(reason string) bool {
			return strings.HasPrefix(reason, gradebook.NotMarked) || isWidespread(reason)
		})
		if len(s.Review) > 0 {
			v.Needing = append(v.Needing, s)
		}
	}
}

func spread(scores []int, most int) []band {
	counts := make([]int, bands)
	for _, score := range scores {
		counts[min(score*bands/max(most, 1), bands-1)]++
	}
	var all []band
	for i, count := range counts {
		all = append(all, band{fmt.Sprintf("%d%%", 100*i/bands), count, 100 * count / slices.Max(counts)})
	}
	return all
}

func rates(graded []result.Submission) []rate {
	var all []rate
	for i, check := range graded[0].Checks {
		counts := map[result.Status]int{}
		for _, s := range graded {
			counts[s.Checks[i].Status]++
		}
		all = append(all, rate{check.ID, counts[result.Pass], counts[result.Fail], counts[result.Todo], 100 * counts[result.Pass] / len(graded)})
	}
	return all
}

func questions(run result.Run) []question {
	var all []question
	for _, q := range append(slices.Clip(run.Questions), result.Question{ID: answers.Unsorted, Text: "Unsorted: text under no heading that names a question."}) {
		shown := question{Question: q, KeyHTML: markdown(q.Key, noFiles)}
		for _, s := range run.Submissions {
			if text := s.Answers[q.ID]; text != "" {
				shown.Answered = append(shown.Answered, answer{s, markdown(text, func(name string) template.HTML { return keptFile(s, name) }) + looseFiles(s)})
			}
		}
		if q.ID != answers.Unsorted || len(shown.Answered) > 0 {
			all = append(all, shown)
		}
	}
	return all
}

// keptFile shows one of a student's files from the results' folder. A picture is never
// linked: an SVG file can hold scripts, which run if it is opened, but not in an img.
func keptFile(s result.Submission, name string) template.HTML {
	for _, file := range s.Attachments {
		if !strings.EqualFold(path.Base(file), name) {
			continue
		}
		form := ` <a href="%s"><bdi>%s</bdi></a>`
		if imageType(file) != "" {
			form = `<img loading="lazy" src="%s" alt="%s">`
		}
		return template.HTML(fmt.Sprintf(form, html.EscapeString(link(file)), html.EscapeString(plain.Line(name))))
	}
	return ""
}

// looseFiles shows the drawings and documents that no answer links, since they may belong to any.
func looseFiles(s result.Submission) (shown template.HTML) {
	linked := strings.ToLower(strings.Join(answers.Links(strings.Join(slices.Collect(maps.Values(s.Answers)), "\n\n")), "/") + "/")
	for _, file := range s.Attachments {
		if name := path.Base(file); !answers.IsText(name) && !strings.Contains("/"+linked, "/"+strings.ToLower(name)+"/") {
			shown += keptFile(s, name)
		}
	}
	return shown
}

func allFiles(s result.Submission) (shown template.HTML) {
	for _, file := range s.Attachments {
		if imageType(file) == "image/svg+xml" {
			shown += "<details><summary>a drawing</summary>" + keptFile(s, path.Base(file)) + "</details>"
		} else {
			shown += template.HTML(fmt.Sprintf(` <a href="%s"><bdi>%s</bdi></a>`, html.EscapeString(link(file)), html.EscapeString(plain.Line(path.Base(file)))))
		}
	}
	return shown
}
