package report

import (
	"encoding/xml"
	"fmt"
	"io"
	"strings"

	"hanoikit/grader/result"
)

type junitSuites struct {
	XMLName xml.Name     `xml:"testsuites"`
	Suites  []junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Errors   int         `xml:"errors,attr"`
	Skipped  int         `xml:"skipped,attr"`
	Cases    []junitCase `xml:"testcase"`
}

type junitCase struct {
	Class   string        `xml:"classname,attr"`
	Name    string        `xml:"name,attr"`
	Time    string        `xml:"time,attr"`
	Failure *junitProblem `xml:"failure"`
	Error   *junitProblem `xml:"error"`
	Skipped *junitProblem `xml:"skipped"`
}

// A junitProblem says everything in its text, which is all that GitLab may show.
type junitProblem struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

func writeJUnit(w io.Writer, s result.Submission) error {
	var document junitSuites
	for _, checks := range ByExercise(s.Checks) {
		suite := junitSuite{Name: checks[0].Exercise(), Tests: len(checks)}
		for _, check := range checks {
			headline, _, _ := strings.Cut(feedback(check), "\n")
			problem := &junitProblem{Message: headline, Text: fmt.Sprintf("%d/%d points\n%s", check.Score, check.Max, feedback(check))}
			test := junitCase{Class: check.Method, Name: check.ID, Time: "0"}
			switch check.Status {
			case result.Fail:
				test.Failure = problem
				suite.Failures++
			case result.Error:
				test.Error = problem
				suite.Errors++
			case result.Todo:
				test.Skipped = problem
				suite.Skipped++
			}
			suite.Cases = append(suite.Cases, test)
		}
		document.Suites = append(document.Suites, suite)
	}
	text, err := xml.MarshalIndent(document, "", "  ")
	if err == nil {
		_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, text)
	}
	return err
}
