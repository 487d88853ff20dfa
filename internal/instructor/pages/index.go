package pages

import (
	"cmp"
	"fmt"
	"html/template"
	"slices"
	"sync"

	"hanoikit/grader"
	"hanoikit/grader/host"
	"hanoikit/grader/result"
	"hanoikit/internal/instructor/answers"
	"hanoikit/internal/instructor/gradebook"
)

const (
	bands       = 10
	maxMistakes = 20
)

type indexView struct {
	result.Run
	Graded       []result.Submission
	Needing      []result.Submission
	Mended       []result.Submission
	Attaching    []result.Submission
	Median, Mean float64
	Spread       []band
	Rates        []rate
	Mistakes     []mistake
	Questions    []question
	Identical    [][]string
}

type band struct {
	Label          string
	Count, Percent int // Percent is of the tallest band
}

type rate struct {
	ID                        string
	Pass, Fail, Todo, Percent int
}

// A mistake is one wrong answer to one input, and all who gave it.
type mistake struct {
	Check    result.Check
	Students []result.Submission
}

type question struct {
	grader.Question
	Key      string
	Answered []result.Submission
}

var indexPage = sync.OnceValue(func() *template.Template { return parse("index.html") })

// Index returns the instructor's page.
func Index(kit grader.Kit, run result.Run) ([]byte, error) {
	view := indexView{Run: run, Identical: gradebook.Identical(run)}
	var scores []int
	for _, s := range run.Submissions {
		if len(s.Review) > 0 {
			view.Needing = append(view.Needing, s)
		}
		if len(s.Mended) > 0 {
			view.Mended = append(view.Mended, s)
		}
		if len(s.Attachments) > 0 {
			view.Attaching = append(view.Attaching, s)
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
	}
	if len(run.Submissions) > 0 {
		view.Questions = questions(kit, run.Submissions)
	}
	return render(indexPage, &view)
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

// mistakes groups students by the smallest input on which a method fails, and by
// what it answers. The commonest come first.
func mistakes(graded []result.Submission) []mistake {
	var all []mistake
	index := map[[4]string]int{}
	for _, s := range graded {
		seen := map[string]bool{}
		for _, check := range s.Checks {
			if check.Status != result.Fail || check.Input == "" || check.Calls != "" || seen[check.Method] {
				continue
			}
			seen[check.Method] = true
			key := [4]string{check.Method, check.Input, check.Answer, check.Kind}
			if cause := host.Cause(check.Kind); cause == host.OutOfTime || cause == host.OutOfMemory {
				key = [4]string{check.ID} // where a search runs out is chance
			}
			if _, known := index[key]; !known {
				check.Prints, check.Again = "", ""
				index[key], all = len(all), append(all, mistake{Check: check})
			}
			all[index[key]].Students = append(all[index[key]].Students, s)
		}
	}
	answered := func(m mistake) int { return min(len(m.Check.Answer), 1) } // there is more to learn from an answer
	slices.SortStableFunc(all, func(a, b mistake) int { return cmp.Or(len(b.Students)-len(a.Students), answered(b)-answered(a)) })
	return all[:min(len(all), maxMistakes)]
}

func questions(kit grader.Kit, class []result.Submission) []question {
	var all []question
	add := func(q grader.Question, key string) {
		answered := slices.DeleteFunc(slices.Clone(class), func(s result.Submission) bool { return s.Answers[q.ID] == "" })
		if key != "" || len(answered) > 0 {
			all = append(all, question{q, key, answered})
		}
	}
	for _, exercise := range kit.Course.Exercises {
		if slices.ContainsFunc(class[0].Checks, func(check result.Check) bool { return check.Exercise() == exercise.Name }) {
			key := answers.Key(kit.Source, exercise)
			for _, q := range exercise.Questions {
				add(q, key[q.ID])
			}
		}
	}
	add(grader.Question{ID: answers.Unsorted, Text: "Unsorted: text under no heading that names a question."}, "")
	return all
}
