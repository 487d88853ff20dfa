package answers_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"hanoikit/grader"
	"hanoikit/internal/answers"
)

func TestAnswersAreFoundUnderTheirHeadings(t *testing.T) {
	questions := []grader.Question{{ID: "hw1", Text: "Why?"}, {ID: "hw2", Text: "How?"}}
	for text, want := range map[string]map[string]string{
		"# Written answers\nIntro\n## hw1 (points: 4)\n> Why?\n\n## hw2\n> How?\n": {},
		"## hw1\n> Why?\nSo.\n### Proof\nThus.\n# **Homework 2**\n\x1b[2JLike so.": {"hw1": "So.\n### Proof\nThus.", "hw2": `\x1b[2JLike so.`},
		"No headings at all.": {answers.Unsorted: "No headings at all."},
	} {
		assert.Equal(t, want, answers.Split(text, questions))
	}
}
