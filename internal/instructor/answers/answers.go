// Package answers reads written answers: a student's answers.md, and the key.
package answers

import (
	"cmp"
	"io/fs"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"

	"hanoikit/grader"
	"hanoikit/grader/course"
	"hanoikit/grader/plain"
	"hanoikit/grader/result"
)

// Unsorted is the id of the text that cannot be put under any question.
const Unsorted = "other"

// Form is what the starter's answers.md says above its first question.
const Form = `# Written answers

Write each answer under its heading, and leave the headings as they are. To hand in a drawing, save it
beside this file under a name that starts with "answers", such as answers-graphs.png.
`

// Split returns the text under each question's heading, less the quoted question, and
// any other text as Unsorted. An answer that is blank is left out.
func Split(text string, questions []grader.Question) map[string]string {
	return split(text, questions, Unsorted)
}

func split(text string, questions []grader.Question, current string) map[string]string {
	given := map[string][]string{Unsorted: strings.Split(Form, "\n")}
	for _, question := range questions {
		given[question.ID] = []string{"> " + question.Text}
	}
	sections, labels := map[string]string{}, labelsIn(text, questions)
	offset := 0
	for line := range strings.Lines(text) {
		words := strings.TrimSpace(line)
		if l, labelled := labels[offset]; labelled {
			current = l.question
			sections[current] += strings.TrimLeft(l.rest+"\n", "\n")
		} else if words == "" || !slices.Contains(given[current], words) {
			sections[current] += line
		}
		offset += len(line)
	}
	for id, section := range sections {
		// An answer's first line may be indented as code.
		sections[id] = plain.Text(strings.TrimLeft(strings.TrimRight(section, " \t\n"), "\n"))
		if sections[id] == "" || id == Unsorted && mereTitle.MatchString(sections[id]) {
			delete(sections, id)
		}
	}
	return sections
}

// A File is a text that a student handed in.
type File struct {
	Name, Text string
	// Replaces is set if its answers are new versions of those in the files before it.
	Replaces bool
}

// Gather returns the answers in all of a student's files. Where several answer one
// question, all are kept.
func Gather(files []File, questions []grader.Question) map[string]string {
	all := map[string]string{}
	for _, file := range files {
		if !IsRead(file.Name, questions) {
			continue
		}
		for id, answer := range split(file.Text, questions, cmp.Or(questionIn(file.Name, questions), Unsorted)) {
			if all[id] == "" || file.Replaces && id != Unsorted {
				all[id] = answer
			} else if !strings.Contains(all[id], answer) {
				all[id] += "\n\n*Also, in " + plain.Line(file.Name) + ":*\n\n" + answer
			}
		}
	}
	return all
}

// IsText reports whether a file's name is that of Markdown or plain text.
func IsText(name string) bool { return textEnding.MatchString(name) }

// IsRead reports whether a file is read for answers: a text whose name has that word, or a question's id.
func IsRead(name string, questions []grader.Question) bool {
	return IsText(name) && (IsNamed(name) || questionIn(name, questions) != "")
}

// IsNamed reports whether a file's name says that it holds answers.
func IsNamed(name string) bool { return strings.Contains(strings.ToLower(name), "answer") }

// Key returns the model answer and marking guide of each of an exercise's questions.
func Key(kit fs.FS, exercise grader.Exercise) map[string]string {
	text, _ := fs.ReadFile(kit, "reference/"+exercise.Name+"/answers.md") // an exercise may have no questions
	key := Split(string(text), exercise.Questions)
	delete(key, Unsorted)
	return key
}

// guide is the paragraph of a key that lists what to give points for, up to its first full stop.
var guide = regexp.MustCompile(`(?m)^Marking: (.*?)\.(?: |$)`)

// Questions returns a course's questions as markers see them. A key or a rubric that course.toml
// does not give comes from the course's own key, with its points scaled to the question's.
func Questions(kit fs.FS, c *course.Course) (all []result.Question) {
	keys := map[string]string{}
	for _, exercise := range c.Whole.Exercises {
		maps.Copy(keys, Key(kit, exercise))
	}
	for _, q := range c.Questions() {
		own := c.Guides[q.ID]
		if match := guide.FindStringSubmatch(keys[q.ID]); own.Rubric == nil && own.Key == "" && match != nil {
			own.Rubric = scaled(course.ParseRubric(strings.Split(match[1], ";")...), c.Written[q.ID])
		}
		all = append(all, result.Question{ID: q.ID, Text: q.Text, Key: cmp.Or(own.Key, keys[q.ID]), Rubric: own.Rubric})
	}
	return all
}

func scaled(items []result.RubricItem, total float64) []result.RubricItem {
	sum := 0.0
	for _, item := range items {
		sum += item.Points
	}
	for i := 0; i < len(items) && sum > 0 && total > 0; i++ {
		items[i].Points = math.Round(items[i].Points*total/sum*1000) / 1000
	}
	return items
}
