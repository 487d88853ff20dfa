package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hanoikit"
	"hanoikit/grader/source"
	"hanoikit/internal/testkit"
)

// The guide's own files make a fourth exercise in a copy of the kit. Its grade is
// then installed, and used with the copy deleted.
func TestTheAuthoringGuide(t *testing.T) {
	if len(testkit.Added()) > 0 {
		t.Skip("the guide starts from the kit's own three exercises")
	}
	t.Parallel()
	guide := read(t, "../../docs/authoring.md")
	kit, bin := filepath.Join(t.TempDir(), "kit"), t.TempDir()
	require.NoError(t, os.CopyFS(kit, hanoikit.Source))
	added := source.Files{"go.work": []byte(read(t, "../../go.work")), "exercises/go.mod": []byte(read(t, "../../exercises/go.mod"))}
	for _, file := range regexp.MustCompile("(?ms)^`([\\w./]+)`\n\n```\\w+\n(.*?)^```$").FindAllStringSubmatch(guide, -1) {
		added[file[1]] = []byte(file[2])
	}
	require.Len(t, added, 2+4)
	added["grader/catalog/catalog.go"] = []byte(strings.NewReplacer(
		`"hanoikit/grader/rings"`, `"hanoikit/grader/rings"; "hanoikit/grader/adjacent"`, "rings.Exercise,", "rings.Exercise, adjacent.Exercise,",
	).Replace(read(t, kit, "grader/catalog/catalog.go")))
	require.NoError(t, added.Write(kit))

	inKit := func(args ...string) *exec.Cmd {
		cmd := command(kit, "go", args...)
		cmd.Env = append(cmd.Env, "GOWORK=", "GOBIN="+bin)
		return cmd
	}
	output(t, inKit("generate", "."))
	assert.Contains(t, failure(t, inKit("test", "./exercises/adjacent")), "adjacent  0/10\n      to do: MoveCount Solve")
	output(t, inKit("install", "./cmd/grade"))
	require.NoError(t, os.RemoveAll(kit))

	script := regexp.MustCompile("(?ms)^```sh\n(# five.*?)^```\n\n```toml\n(.*?)^```").FindStringSubmatch(guide)
	work := source.Files{"exercises/adjacent/adjacent.go": added["reference/adjacent/adjacent.go"]}
	direct := source.Files{"adjacent.go": []byte(strings.Replace(string(work["exercises/adjacent/adjacent.go"]), "From: from, To: 1", "From: from, To: to", 1))}
	dir := testkit.Write(t, testkit.With(testkit.Under("class/right", testkit.With(testkit.Reference(t), work)), testkit.Under("class/wrong", direct),
		source.Files{"five.txtar": []byte(script[1]), "course.toml": []byte(script[2])}))
	grade := filepath.Join(bin, "grade")
	assert.Regexp(t, `right +45 +30 +27 +10 +112 .*\nwrong +0 +0 +0 +3 +3 `, output(t, command(dir, grade, "class")))
	assert.Contains(t, read(t, dir, "grades/feedback/wrong.html"), "Solve(1): move 1 is illegal: it skips peg 1.")

	output(t, command(dir, grade, "init", "starter"))
	starter := filepath.Join(dir, "starter")
	assert.Contains(t, read(t, starter, "handouts/adjacent.md"), "| **MoveCount** | `recurrence` | 6 | 2 |")
	require.NoError(t, work.Write(starter))
	output(t, command(starter, "go", "test", "./exercises/adjacent"))
	assert.Contains(t, output(t, command(starter, "go", "run", "./cmd/lab")), "Score: 10/112")
}
