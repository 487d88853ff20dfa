//go:build linux

package author

import (
	"archive/zip"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hanoikit/grader/source"
	"hanoikit/internal/testkit"
	"hanoikit/internal/testkit/cli"
	"hanoikit/reference/planted"
)

type hosted struct {
	name  string
	files source.Files
	score int
	says  string
}

func hostedSubmissions(t *testing.T) []hosted {
	plant := func(code string) source.Files {
		return planted.Plant(testkit.Reference(t), planted.Mistake{Exercise: "rings", Method: "Solve", Code: "func (Solution) Solve(puzzle.Rings) []int {" + code + "}"})
	}
	// The student's own copy of the checks and the course counts for nothing.
	tampered := source.Files{"course.toml": []byte(`off = ["hanoi"]`), "grader/hanoi/checks.go": []byte("package hanoi"), "result.json": []byte("{}")}
	return []hosted{
		{"right", testkit.Reference(t), 102, "Score: 102/102"},
		{"wrong", testkit.With(planted.Plant(testkit.Reference(t), planted.Named("hanoi/Path/largest-once")...), tampered), 97, "move it twice"},
		{"looping", plant("for {}"), 95, "runs out of time"},
		{"not compiling", plant("return ("), 95, "syntax error"},
		{"empty", nil, 0, "No Go file"},
	}
}

// unpackBundle writes a bundle for a course of 102 points, and unpacks it.
func unpackBundle(t *testing.T, service, into string) {
	dir := testkit.Write(t, source.Files{"course.toml": testkit.Course("[points]\n\"rings/Start/all-on\" = 3\n[limits]\nsmall_seconds = 1\nlarge_seconds = 0.5\n")})
	cli.Output(t, cli.Command(dir, "grade", "bundle", service, "--seed", "918273645"))
	archive, err := zip.OpenReader(filepath.Join(dir, service+".zip"))
	require.NoError(t, err)
	require.NoError(t, os.CopyFS(into, archive))
	require.NoError(t, archive.Close())
}

func TestGradescopeBundle(t *testing.T) {
	t.Parallel()
	root := t.TempDir()
	unpackBundle(t, "gradescope", filepath.Join(root, "source"))
	require.NoError(t, os.Rename(filepath.Join(root, "source/run_autograder"), filepath.Join(root, "run_autograder")))
	setup := cli.Command("/", filepath.Join(root, "source/setup.sh"))
	cache := cli.Output(t, cli.Command(".", "go", "env", "GOCACHE"))
	setup.Env = append(setup.Env, "AUTOGRADER_ROOT="+root, "GOCACHE="+cache[:len(cache)-1])
	cli.Output(t, setup)

	type results struct {
		Score        *int
		Output       string
		OutputFormat string `json:"output_format"`
		Tests        []struct {
			Name, Number, Status, Output, Visibility string
			Score                                    int
			Max                                      int    `json:"max_score"`
			OutputFormat                             string `json:"output_format"`
		}
	}
	run := func(files source.Files) (results, string) {
		require.NoError(t, os.RemoveAll(filepath.Join(root, "submission")))
		require.NoError(t, os.Mkdir(filepath.Join(root, "submission"), 0o755))
		require.NoError(t, files.Write(filepath.Join(root, "submission")))
		entry := cli.Command(root, "./run_autograder")
		entry.Env = []string{"AUTOGRADER_ROOT=" + root, "PATH=/usr/bin:/bin"}
		cli.Output(t, entry)
		text := testkit.Read(t, root, "results/results.json")
		return testkit.Strictly[results](t, text), text
	}
	for _, s := range hostedSubmissions(t) {
		got, text := run(s.files)
		require.NotNil(t, got.Score, text)
		assert.Equal(t, s.score, *got.Score, s.name)
		assert.Equal(t, "text", got.OutputFormat)
		assert.Contains(t, text, s.says)
		sum, most := 0, 0
		for _, test := range got.Tests {
			sum, most = sum+test.Score, most+test.Max
			assert.Contains(t, []string{"true passed", "false failed"}, fmt.Sprint(test.Score == test.Max, " ", test.Status))
			assert.Equal(t, "text visible", test.OutputFormat+" "+test.Visibility)
			assert.Regexp(t, `^\d+ \w+/\w+/[\w-]+$`, test.Number+" "+test.Name)
		}
		assert.Equal(t, []int{s.score, 102}, []int{sum, most}, s.name)
	}

	require.NoError(t, os.Remove(filepath.Join(root, "grade")))
	got, _ := run(testkit.Reference(t))
	assert.Nil(t, got.Score, "our fault is no zero")
	assert.Contains(t, got.Output, "not your fault")
	require.Len(t, got.Tests, 1, "the format wants a score or tests")
	assert.Zero(t, got.Tests[0].Max)
}

func TestClassroom50Bundle(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("python3 is not on PATH")
	}
	t.Parallel()
	bundle := t.TempDir()
	unpackBundle(t, "classroom50", bundle)
	assertHoldsNoSolution(t, os.DirFS(bundle))
	cli.Failure(t, cli.Command(bundle, "grep", "-r", "918273645", "."))

	type results struct {
		Schema, Classroom, Assignment, Owner, Submission, Commit, Release, Review, Datetime string

		Type  string `json:"assignment_type"`
		Score int
		Max   int `json:"max-score"`
		Tests []struct {
			Name   string `json:"test-name"`
			Passed bool
			Score  int
			Max    int `json:"max-score"`
		}
	}
	for _, s := range hostedSubmissions(t) {
		checkout := testkit.Write(t, s.files)
		entry := cli.Command(checkout, "python3", filepath.Join(bundle, "autograder.py"))
		entry.Env = append(entry.Env, "CLASSROOM50_BUNDLE_DIR="+bundle, "CLASSROOM=cs", "ASSIGNMENT=hw", "ASSIGNMENT_TYPE=group", "OWNER=sample",
			"SUBMISSION_TAG=submit/1", "COMMIT_URL=https://example.org/c", "RELEASE_URL=https://example.org/r", "REVIEW_URL=")
		cli.Output(t, entry)
		got := testkit.Strictly[results](t, testkit.Read(t, checkout, "result.json"))
		_, err := time.Parse("2006-01-02T15:04:05Z", got.Datetime)
		assert.NoError(t, err)
		assert.Equal(t, results{"classroom50/result/v1", "cs", "hw", "sample", "submit/1", "https://example.org/c", "https://example.org/r", "https://example.org/c",
			got.Datetime, "group", s.score, 102, got.Tests}, got, s.name)
		sum := 0
		for _, test := range got.Tests {
			sum += test.Score
			assert.Equal(t, test.Score == test.Max, test.Passed, test.Name)
		}
		assert.Equal(t, []int{s.score, 52}, []int{sum, len(got.Tests)})
		assert.Contains(t, testkit.Read(t, checkout, "release-body.md"), s.says)
	}
}
