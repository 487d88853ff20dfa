package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hanoikit/grader/source"
	"hanoikit/internal/testkit"
	"hanoikit/internal/testkit/cli"
)

func TestWhatTheFirstReleaseStoredStillOpens(t *testing.T) {
	if len(testkit.Added()) > 0 {
		t.Skip("the release's course.toml knows only the kit's own exercises")
	}
	t.Parallel()
	archive, err := txtar.ParseFile("testdata/released/64fc7c5.txtar")
	require.NoError(t, err)
	dir := testkit.Write(t, source.Files{"gradebook.csv": []byte("Student,ID,Rings (8)\nAda Sample,sample-ada,\nBo Sample,sample-bo,\n")})
	require.NoError(t, txtar.Write(archive, dir))

	cli.Output(t, cli.Command(dir, "grade", "export", "canvas", "gradebook.csv"))
	assert.Equal(t, "Student,ID,Rings (8)\nAda Sample,sample-ada,25.65\nBo Sample,sample-bo,10\n", testkit.Read(t, dir, "grades/canvas-upload.csv"))

	// The seed, course, roster and adjustments all come from the old folder.
	summary := cli.Output(t, cli.Command(dir, "grade", "class"))
	assert.Contains(t, summary, "No mark has changed since the last run.")
	assert.NotContains(t, summary, "has changed since its")
	assert.Contains(t, testkit.Read(t, dir, "grades/results.json"), `"seed": 7`)
	assert.Contains(t, testkit.Read(t, dir, "grades/index.html"), "The graph is one path.")

	// A student's folder, with the test file that it came with, works in a new starter.
	cli.Output(t, cli.Command(dir, "grade", "init", "starter"))
	starter := filepath.Join(dir, "starter")
	require.NoError(t, os.RemoveAll(filepath.Join(starter, "exercises")))
	require.NoError(t, os.CopyFS(filepath.Join(starter, "exercises"), os.DirFS(filepath.Join(dir, "class/sample-ada/exercises"))))
	cli.Output(t, cli.Command(starter, "go", "test", "./exercises/..."))
	assert.Contains(t, cli.Output(t, cli.Command(starter, "go", "run", "./cmd/lab", "--strict")), "Score: 25/25")
}
