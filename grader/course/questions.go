package course

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hanoikit/grader"
	"hanoikit/grader/plain"
	"hanoikit/grader/result"
)

// A Guide is what only markers see of a question.
type Guide struct {
	Key    string
	Rubric []result.RubricItem
}

type questionSettings struct {
	ID, Text, Key string
	Points        *float64
	Rubric        rubric
}

// rubric is a list of tables, or of texts that start with their points, or one text with an item on each line.
type rubric []result.RubricItem

var (
	questionID = regexp.MustCompile(`^[a-zA-Z][\w-]*$`)
	// reservedID would be taken for another column of the adjustments.
	reservedID = regexp.MustCompile(`(?i)^(id|name|other|group|team|section|extension|submitted|days_?late|override|adjust|reason|notes?|remarks|email|login)$|comments?$`)
	rubricText = regexp.MustCompile(`^\s*([-+]?\d+(?:\.\d+)?)(?: points?)?[:,]?\s+(?:for )?(.*)$`)
)

// ParseRubric reads items such as "2 for the base case". One with no number has no points.
func ParseRubric(texts ...string) (items []result.RubricItem) {
	for _, text := range texts {
		item := result.RubricItem{Text: strings.TrimSpace(text)}
		if match := rubricText.FindStringSubmatch(text); match != nil {
			item.Points, _ = strconv.ParseFloat(match[1], 64) // the pattern has seen to that
			item.Text = match[2]
		}
		if item.Text != "" {
			items = append(items, item)
		}
	}
	return items
}

func (r *rubric) UnmarshalTOML(value any) error {
	switch value := value.(type) {
	case string:
		*r = append(*r, ParseRubric(strings.Split(value, "\n")...)...)
		return nil
	case map[string]any:
		text, _ := value["text"].(string)
		whole, isWhole := value["points"].(int64)
		points, isNumber := value["points"].(float64)
		if text != "" && (isWhole || isNumber) && len(value) == 2 && within(points+float64(whole), -maxPoints, maxPoints) {
			*r = append(*r, result.RubricItem{Text: text, Points: points + float64(whole)})
			return nil
		}
	case []any:
		return unmarshalEach(r, value)
	case []map[string]any:
		return unmarshalEach(r, value)
	}
	return errors.New(`a rubric is a list such as ["1 for the base case", "-0.5 for no conclusion"], or of {points = 1, text = "..."}`)
}

func unmarshalEach[T any](r *rubric, items []T) (err error) {
	for _, item := range items {
		err = cmp.Or(err, r.UnmarshalTOML(item))
	}
	return err
}

// Questions returns the written questions that are switched on.
func (c *Course) Questions() []grader.Question {
	var questions []grader.Question
	for _, exercise := range c.Exercises {
		questions = append(questions, exercise.Questions...)
	}
	return append(questions, c.Extra...)
}

func questionIDs(questions []grader.Question) (ids []string) {
	for _, question := range questions {
		ids = append(ids, question.ID)
	}
	return ids
}

// addQuestions adds the course file's own questions, and rewords those that the course has.
func (r reader) addQuestions(s settings) error {
	c := r.course
	for i, own := range s.Question {
		switch _, alsoWritten := s.Written[own.ID]; {
		case !questionID.MatchString(own.ID) || reservedID.MatchString(own.ID):
			return r.errorAt(cmp.Or(own.ID, "question"), "a [[question]] needs an id of letters and digits that is no column of the adjustments, such as hw7")
		case slices.ContainsFunc(s.Question[:i], func(other questionSettings) bool { return strings.EqualFold(other.ID, own.ID) }):
			return r.errorAt(own.ID, "there are two questions %s: give each its own id", own.ID)
		case alsoWritten && own.Points != nil && s.Written[own.ID] != *own.Points:
			return r.errorAt(own.ID, "%s has other points under [written]: keep one", own.ID)
		}
		text := strings.Join(strings.Fields(plain.Text(own.Text)), " ")
		if !r.reword(own.ID, text) {
			if text == "" {
				return r.errorAt(own.ID, "the question %s needs a text", own.ID)
			}
			c.Extra = append(c.Extra, grader.Question{ID: own.ID, Text: text})
		}
		if own.Points != nil {
			c.Written[own.ID] = *own.Points
		}
		c.Guides[own.ID] = Guide{own.Key, own.Rubric}
	}
	return nil
}

// reword reports whether an exercise has a question, and gives that any new text.
func (r reader) reword(id, text string) bool {
	for i := range r.course.Exercises {
		exercise := &r.course.Exercises[i]
		if at := slices.Index(questionIDs(exercise.Questions), id); at >= 0 {
			exercise.Questions = slices.Clone(exercise.Questions)
			exercise.Questions[at].Text = cmp.Or(text, exercise.Questions[at].Text)
			return true
		}
	}
	return false
}
