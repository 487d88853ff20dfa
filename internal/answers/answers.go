// Package answers reads written answers: a student's answers.md, and the key.
package answers

import (
	"io/fs"
	"regexp"
	"strings"

	"hanoikit/grader"
	"hanoikit/grader/plain"
)

const maxAnswer = 8000

// Unsorted is the id under which text is kept if no heading names a question.
const Unsorted = "other"

var (
	heading  = regexp.MustCompile(`^\s*#{1,6}\s*[*_]*([A-Za-z]+) ?(\d*)\b`)
	longForm = strings.NewReplacer("homework", "hw")
)

// Split returns the text under each heading that starts with a question's id, less
// the quoted question. An answer that is blank is left out.
func Split(text string, questions []grader.Question) map[string]string {
	asked := map[string]string{}
	for _, question := range questions {
		asked[question.ID] = "> " + question.Text
	}
	sections, current := map[string]string{}, Unsorted
	for line := range strings.Lines(text) {
		if match := heading.FindStringSubmatch(line); match != nil && asked[longForm.Replace(strings.ToLower(match[1]))+match[2]] != "" {
			current = longForm.Replace(strings.ToLower(match[1])) + match[2]
		} else if strings.TrimSpace(line) != asked[current] || current == Unsorted {
			if len(sections[current]) < 4*maxAnswer {
				sections[current] += line
			}
		}
	}
	if current != Unsorted {
		delete(sections, Unsorted) // the file's own introduction
	}
	for id, section := range sections {
		sections[id] = plain.Cut(plain.Text(strings.TrimSpace(section)), maxAnswer)
		if sections[id] == "" {
			delete(sections, id)
		}
	}
	return sections
}

// Key returns the model answer and marking guide of each of an exercise's questions.
func Key(kit fs.FS, exercise grader.Exercise) map[string]string {
	text, _ := fs.ReadFile(kit, "reference/"+exercise.Name+"/answers.md") // an exercise may have no questions
	return Split(string(text), exercise.Questions)
}
