package class

import (
	"maps"
	"strings"

	"hanoikit/grader/course"
	"hanoikit/grader/result"
	"hanoikit/grader/source"
	"hanoikit/internal/instructor/answers"
	"hanoikit/internal/instructor/intake"
)

// addWritten adds a student's written answers, and what a person should know of them.
func addWritten(s *result.Submission, w intake.Writings, c *course.Course) {
	s.Answers = answers.Gather(w.Texts, c.Questions())
	s.Review = append(s.Review, w.Gaps...)
	if s.Answers[answers.Unsorted] != "" {
		s.Review = append(s.Review, "Some written text is under no question's heading: see Unsorted, under Written answers.")
	}
	if ids := answers.Misfiled(s.Answers, c.Questions()); len(ids) > 0 {
		s.Review = append(s.Review, "The answer to "+strings.Join(ids, ", ")+" may be within another answer.")
	}
	if len(c.Written) == 0 {
		return
	}

	// A file that no answer links may be part of any.
	unlinked := maps.Clone(w.Attachments)
	maps.DeleteFunc(unlinked, func(name string, _ []byte) bool { return answers.IsRead(name, c.Questions()) })
	linked := map[string]source.Files{}
	for id, text := range s.Answers {
		linked[id] = source.Files{"": []byte(text)}
		for _, link := range answers.Links(text) {
			for name, content := range w.Attachments {
				if strings.EqualFold(name, link) {
					linked[id][name] = content
					delete(unlinked, name)
				}
			}
		}
	}
	s.AnswerHashes = map[string]string{}
	for id := range c.Written {
		if s.Answers[id] != "" || len(unlinked) > 0 || s.Answers[answers.Unsorted] != "" {
			s.AnswerHashes[id] = digest(linked[id].Hash() + linked[answers.Unsorted].Hash() + unlinked.Hash())
		}
	}
	if len(s.Answers) == 0 && len(unlinked) == 0 {
		s.Review = append(s.Review, "No written answers were handed in.")
	} else if len(s.Answers) == 0 {
		s.Review = append(s.Review, "No written answers were found as text, but they may be in "+strings.Join(unlinked.Paths()[:min(len(unlinked), maxListed)], ", ")+".")
	}
}
