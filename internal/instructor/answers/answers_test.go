package answers_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"hanoikit/grader"
	"hanoikit/internal/instructor/answers"
	"hanoikit/internal/testkit"
)

var questions = []grader.Question{{ID: "hw1", Text: "Why?"}, {ID: "hw2", Text: "How?"}, {ID: "hw5", Text: "When?"}}

type sorted = map[string]string

func TestAnswersAreFoundUnderTheirHeadings(t *testing.T) {
	long := strings.Repeat("x", 50_000)
	for text, want := range map[string]sorted{
		answers.Form + "\n## hw1 (points: 4)\n\n> Why?\n\n## hw2\n> How?\n":        {},
		"## hw1\n> Why?\nSo.\n### Proof\nThus.\n# **Homework 2**\n\x1b[2JLike so.": {"hw1": "So.\n### Proof\nThus.", "hw2": `\x1b[2JLike so.`},
		"No headings at all.":                                        {answers.Unsorted: "No headings at all."},
		"## Question 1\nA\n## hw2\nB":                                {"hw1": "A", "hw2": "B"},
		"**hw1**\nA\n## hw2\nB":                                      {"hw1": "A", "hw2": "B"},
		"## 1.\nA\n## hw2\nB":                                        {"hw1": "A", "hw2": "B"},
		"hw1: A\nhw2 is like it.\n\n**hw2:** B":                      {"hw1": "A\nhw2 is like it.", "hw2": "B"},
		"hw1\n---\nA\n\n##hw2\nB":                                    {"hw1": "A", "hw2": "B"},
		"I was ill.\n## hw1\nA":                                      {answers.Unsorted: "I was ill.", "hw1": "A"},
		"## Question 9\nA\n## hw2\nB":                                {answers.Unsorted: "## Question 9\nA", "hw2": "B"},
		"# Homework 2\n## 1. Why\nA\n## 2\nB":                        {answers.Unsorted: "# Homework 2", "hw1": "Why\nA", "hw2": "B"},
		"## hw1: each disk has three pegs":                           {"hw1": "each disk has three pegs"},
		"## hw1 -1 is not #":                                         {"hw1": "-1 is not"},
		"## hw1\n```\n# hw5 is similar\n```\nA":                      {"hw1": "```\n# hw5 is similar\n```\nA"},
		"## hw1\n### 1. Base\n### 2. Step\n\n2.\n5: x":               {"hw1": "### 1. Base\n### 2. Step\n\n2.\n5: x"},
		"## hw1\n<img src=g.png>\n## hw2\nB":                         {"hw1": "<img src=g.png>", "hw2": "B"},
		"## hw2\nTwo facts.\nhw1: A\nSo.":                            {"hw2": "Two facts.\nhw1: A\nSo."},
		"## hw1\nA\n\n**hw2** B":                                     {"hw1": "A", "hw2": "B"},
		"# Homework 2\n\n**Question 1**\n\nA\n\n**Question 2**\n\nB": {answers.Unsorted: "# Homework 2", "hw1": "A", "hw2": "B"},
		"# Homework 2\n1. A\n2. B":                                   {answers.Unsorted: "# Homework 2\n1. A\n2. B"},
		"## Question 5\nC\n## Question 1\nA\n## 2. Step":             {"hw1": "A\n## 2. Step", "hw5": "C"},
		"## hw1\n" + long:                                            {"hw1": long},
	} {
		assert.Equal(t, want, answers.Split(text, questions), "%.60q", text)
	}
}

func TestNoWordIsLost(t *testing.T) {
	testkit.SeedRapid()
	starts := rapid.SampledFrom([]string{"", "# ", "## hw1 ", "## hw2: ", "**hw5** ", "### 2. ", "```", "> ", "    ", "- ", "hw1: ", "## Question 5 ", "---\n", "\n", "<p>"})
	rapid.Check(t, func(t *rapid.T) {
		lines := rapid.SliceOfN(starts, 1, 12).Draw(t, "lines")
		kept := 0
		for _, answer := range answers.Split(strings.Join(lines, "word\n")+"word", questions) {
			kept += strings.Count(answer, "word")
		}
		assert.Equal(t, len(lines), kept)
	})
}

func TestEveryFileOfAnswersIsRead(t *testing.T) {
	assert.Equal(t, sorted{"hw1": "A\n\n*Also, in my answers.txt:*\n\nB", "hw2": "C"}, answers.Gather([]answers.File{
		{Name: "answers.md", Text: "## hw1\nA"}, {Name: "my answers.txt", Text: "## hw1\nB"}, {Name: "answers (1).md", Text: "## hw1\nA"},
		{Name: "hw2.md", Text: "C"}, {Name: "todo.txt", Text: "D"},
	}, questions))
}

func TestLinks(t *testing.T) {
	assert.Equal(t, []string{"a b.png", "c.pdf", "d.svg", "e f.jpg"}, answers.Links(
		"![](img/a%20b.png) [x][1] [web](https://example.org/z.png) [top](#hw1) `![](no.png)` <img src=\"d.svg\"> ![](e f.jpg)\n\n[1]: c.pdf"))
}

func TestAnAnswerWithinAnotherIsPointedOut(t *testing.T) {
	assert.Equal(t, []string{"hw2", "hw5"}, answers.Misfiled(answers.Split("## hw1\n## Rings (hw2)\n```\nA\n## hw5\nC", questions), questions))
	assert.Empty(t, answers.Misfiled(answers.Split("## hw1\nAs in hw2.", questions), questions))
}
