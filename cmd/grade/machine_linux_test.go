package main

import (
	"os/exec"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hanoikit/grader/source"
	"hanoikit/internal/testkit"
	"hanoikit/internal/testkit/cli"
	"hanoikit/reference/planted"
)

func TestTheMachinesCapOnMemoryIsNeverAFailure(t *testing.T) {
	t.Parallel()
	hungry := planted.Mistake{Exercise: "rings", Method: "Start",
		Code: `func (s Solution) Start(n int) puzzle.Rings { if n == 64 { var kept [230][]byte; for i := range kept { kept[i] = slices.Repeat([]byte{1}, 1<<20) }; runtime.KeepAlive(kept) }; return s.rightStart(n) }`}
	dir := testkit.Write(t, testkit.With(source.Files{"course.toml": testkit.Course("")}, testkit.Under("work", planted.Plant(testkit.Reference(t), hungry))))
	cli.Output(t, cli.Command(dir, "grade", "check", "work"))
	// Threads' stacks count against the cap, so they are kept small and few: it is to stop the guest, and not grade.
	capped := cli.Command(dir, "sh", "-c", "ulimit -s 512; ulimit -d 250000; GOMAXPROCS=2 exec grade check work")
	out, _ := capped.CombinedOutput()
	assert.Equal(t, 2, capped.ProcessState.ExitCode(), "%s", out)
	assert.Contains(t, string(out), "this machine (ulimit -d 250000) allows less memory than the course does")
	assert.NotContains(t, string(out), "FAIL")
}

func TestATemporaryFolderThatStaysIsOnlyAWarning(t *testing.T) {
	t.Parallel()
	sticky := t.TempDir()
	if exec.Command("chattr", "+a", sticky).Run() != nil {
		t.Skip("this test needs a folder from which nothing can be removed")
	}
	defer func() { assert.NoError(t, exec.Command("chattr", "-a", sticky).Run()) }()
	dir := testkit.Write(t, source.Files{"course.toml": testkit.Course(""), "class/a.zip": testkit.Zip(t, testkit.Reference(t))})
	cmd := cli.Command(dir, "grade", "class")
	cmd.Env = append(cmd.Env, "TMPDIR="+sticky)
	out, err := cmd.CombinedOutput()
	require.NoError(t, err, "%s", out)
	assert.Regexp(t, `(?s)warning: .*could not be removed.*100  graded`, string(out))
}
