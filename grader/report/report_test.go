package report_test

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hanoikit/grader/plain"
	"hanoikit/grader/report"
	"hanoikit/grader/result"
)

func unruly(status result.Status) result.Run {
	text := plain.Text("\n::error::forged\n  ##[error]forged\n```\n# Heading <b>&\x1b[2J\x00\u202e%0A")
	return result.Run{Submissions: []result.Submission{result.Of("a", []result.Check{
		{ID: "x/F/one", Method: "x.F", Status: status, Max: 2, Message: text, Prints: text, File: "a,b:c.go", Line: 3},
		{ID: "x/G/two", Method: "x.G", Status: result.Todo, Max: 1},
	}, nil)}}
}

func write(t *testing.T, format string, run result.Run) string {
	var out bytes.Buffer
	require.NoError(t, report.Write(&out, format, run))
	assert.NotRegexp(t, "[\x00\x1b\u202e]", out.String())
	return out.String()
}

func TestStudentsTextIssuesNoWorkflowCommand(t *testing.T) {
	t.Setenv("GITHUB_STEP_SUMMARY", "")
	log := write(t, "github", unruly(result.Fail))
	token := regexp.MustCompile(`^::stop-commands::(\w{20,})\n`).FindStringSubmatch(log)
	require.NotNil(t, token)
	_, obeyed, _ := strings.Cut(log, "\n::"+token[1]+"::\n")
	assert.Regexp(t, `^::error file=a%2Cb%3Ac.go,line=3,title=x/F/one::[^\n]*%250A[^\n]*\n$`, obeyed)
	assert.NotContains(t, obeyed, "##[")
}

func TestStudentsTextIsNoMarkup(t *testing.T) {
	parts := strings.Split(report.Markdown(unruly(result.Fail)), "\n````")
	require.Len(t, parts, 3)
	assert.NotContains(t, parts[0]+parts[2], "Heading")

	var document struct {
		Suite struct {
			Failures int    `xml:"failures,attr"`
			Skipped  int    `xml:"skipped,attr"`
			Failure  string `xml:"testcase>failure"`
		} `xml:"testsuite"`
	}
	require.NoError(t, xml.Unmarshal([]byte(write(t, "junit", unruly(result.Fail))), &document))
	assert.Equal(t, []int{1, 1}, []int{document.Suite.Failures, document.Suite.Skipped})
	assert.Contains(t, document.Suite.Failure, `# Heading <b>&\x1b[2J`)
}

func TestOurFaultIsNeverAZero(t *testing.T) {
	run := unruly(result.Error)
	assert.Contains(t, write(t, "json", run), `"score": null`)
	type marked struct {
		Score    *float64
		MaxScore *float64 `json:"max_score"`
	}
	var gradescope struct {
		marked
		Tests []marked
	}
	require.NoError(t, json.Unmarshal([]byte(write(t, "gradescope", run)), &gradescope))
	assert.Nil(t, gradescope.Score)
	require.Len(t, gradescope.Tests, 1, "Gradescope needs a score or a test")
	assert.Equal(t, new(float64), gradescope.Tests[0].MaxScore)
	assert.Contains(t, write(t, "text", run), "No score")
	for _, name := range []string{"CLASSROOM", "ASSIGNMENT", "OWNER", "SUBMISSION_TAG", "COMMIT_URL", "RELEASE_URL"} {
		t.Setenv(name, "x")
	}
	assert.ErrorContains(t, report.Write(&bytes.Buffer{}, "classroom50", run), "could not be judged")
}
