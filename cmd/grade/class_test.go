package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hanoikit/grader/plain"
	"hanoikit/grader/source"
	"hanoikit/internal/instructor/store"
	"hanoikit/internal/testkit"
	"hanoikit/internal/testkit/cli"
	"hanoikit/reference/planted"
)

func TestFromAMessyCanvasDownloadToTheGradebook(t *testing.T) {
	t.Parallel()
	right, wrong := testkit.Reference(t), mistaken(t, "hanoi/Path/largest-once")
	download := source.Files{
		"sampleada_101_9001_hw.zip":       testkit.Zip(t, wrong),
		"sampleada_101_9050_hw-1.zip":     testkit.Zip(t, testkit.With(testkit.Under("hw (1)/kit-main", right), source.Files{"__MACOSX/._x.go": nil})),
		"samplebo_LATE_102_9002_work.zip": testkit.Zip(t, source.Files{"inner.zip": testkit.Zip(t, wrong)}),
		"samplecy_LATE_103_9003_work.zip": testkit.Zip(t, right),
		"sampledee_104_9004_essay.pdf":    []byte("%PDF"),
		"sampleed_105_9005_work.zip":      testkit.Zip(t, right)[:300],
		"samplefay_106_text.html":         []byte("<p>see my repository"),
		"stranger_199_9009_work.zip":      testkit.Zip(t, right),
	}
	for i, name := range right.Paths() {
		download[fmt.Sprintf("образец_107_91%02d_%s-1.go", i, strings.TrimSuffix(filepath.Base(name), ".go"))] = plain.UTF16LE.Encode(string(right[name]))
	}
	const sheet = "Student,ID,SIS User ID,Section,Quiz (7),Puzzles (8)\r\n    Points Possible,,,,5.00,100.00\r\n" +
		"\"Sample, Ada\",101,001,A,4,%s\r\n\"Sample, Bo\",102,002,A,,%s\r\n\"Sample, Cy\",103,003,A,,\r\n\"Sample, Dee\",104,004,A,,%s\r\n" +
		"\"Sample, Ed\",105,005,A,,12\r\n\"Sample, Fay\",106,006,A,,\r\nОбразец,107,007,A,,%s\r\n\"Sample, Hal\",108,008,A,,\r\n"
	inputs := source.Files{
		"submissions.zip": testkit.Zip(t, download),
		"gradebook.csv":   fmt.Appendf(nil, sheet, "", "", "", ""),
		"course.toml":     testkit.Course("title = \"Puzzles\"\n[late]\ndue = \"2027-11-06 20:00 America/New_York\"\npercent_per_day = 10\n"),
		"adjustments.csv": []byte("id;submitted;override;reason\n2;2027-11-07 19:30;;\n104;;40;Marked from the PDF\n"),
	}
	dir := testkit.Write(t, inputs)
	summary := cli.Output(t, cli.Command(dir, "grade", "submissions.zip", "--roster", "gradebook.csv", "--adjustments", "adjustments.csv"))
	for _, line := range []string{"103: How late this is", "105: work.zip is damaged", "106: No Go file", "108: Nothing was handed in", "199: Not on the roster"} {
		assert.Contains(t, summary, line)
	}
	report := cli.Output(t, cli.Command(dir, "grade", "export", "canvas"))
	assert.Equal(t, fmt.Sprintf(sheet, "100", "85.5", "40", "100"), testkit.Read(t, dir, "grades/canvas-upload.csv"))
	assert.Regexp(t, `(?s)103 Sample, Cy: pending.*108 Sample, Hal: missing.*Not in the sheet:\n  199 stranger: 100`, report)
	assert.Contains(t, testkit.Read(t, dir, "grades/identical.txt"), "101, 103, 199")
	for name, content := range inputs {
		assert.Equal(t, string(content), testkit.Read(t, dir, name), "an input was changed")
	}
}

// waitFor polls until a pattern matches so many files.
func waitFor(t *testing.T, pattern string, count int) {
	require.Eventually(t, func() bool {
		matches, _ := filepath.Glob(pattern)
		return len(matches) >= count
	}, 3*time.Minute, 10*time.Millisecond)
}

func TestAClassResumedOrShardedGetsTheSameMarks(t *testing.T) {
	t.Parallel()
	kinds := []source.Files{testkit.Reference(t), testkit.Stubs(t), mistaken(t, "hanoi/Path/largest-once"), mistaken(t, "rings/Start/signed")}
	class := source.Files{}
	for i := range 40 {
		class[fmt.Sprintf("class/sample-%03d.zip", i)] = testkit.Zip(t, kinds[i*len(kinds)/40])
	}
	dir := testkit.Write(t, class)
	grade := func(out string, args ...string) *exec.Cmd {
		cmd := cli.Command(dir, "grade", append(args, "--out", out)...)
		cmd.Env = append(cmd.Env, "TMPDIR="+t.TempDir())
		return cmd
	}

	killed := grade("resumed", "class", "--jobs", "1")
	require.NoError(t, killed.Start())
	waitFor(t, filepath.Join(dir, "resumed/state/records/*"), len(kinds)/2)
	second, _ := grade("resumed", "class").CombinedOutput()
	require.NoError(t, killed.Process.Kill())
	require.Error(t, killed.Wait())
	assert.Contains(t, string(second), "another run is writing")
	resumed, err := grade("resumed", "class").CombinedOutput()
	require.NoError(t, err)
	assert.Regexp(t, "ran the code of [12] of 40", string(resumed))

	results, err := store.ReadResults(filepath.Join(dir, "resumed"))
	require.NoError(t, err)
	seed := fmt.Sprint(results.Seed)
	cli.Output(t, grade("whole", "class", "--seed", seed, "--jobs", "16"))
	for i := range 3 {
		cli.Output(t, grade(fmt.Sprint("shard", i), "class", "--seed", seed, "--shard", fmt.Sprint(i, "/3")))
	}
	gap, _ := grade("merged", "merge", "shard0", "shard2").CombinedOutput()
	assert.Contains(t, string(gap), "shard 1/3 is missing")
	cli.Output(t, grade("merged", "merge", "shard2", "shard0", "shard1", "shard0"))
	for _, out := range []string{"resumed", "merged"} {
		for _, name := range []string{"results.json", "grades.csv", "index.html", "sources/sample-039/rings/rings.go"} {
			assert.True(t, testkit.Read(t, dir, "whole", name) == testkit.Read(t, dir, out, name), "%s/%s differs", out, name)
		}
	}
}

func TestCtrlCLeavesNothingBehind(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("this test reads /proc")
	}
	t.Parallel()
	loop := planted.Mistake{Exercise: "hanoi", Method: "MoveCount", Code: "func (Solution) MoveCount(int) uint64 { for {} }"}
	dir := testkit.Write(t, source.Files{"class/a.zip": testkit.Zip(t, planted.Plant(testkit.Stubs(t), loop))})
	for _, sandbox := range []string{"native", "wasm"} {
		scratch := t.TempDir()
		running := func() bool {
			commands, _ := filepath.Glob("/proc/[0-9]*/cwd")
			for _, link := range commands {
				if cwd, _ := os.Readlink(link); strings.HasPrefix(cwd, scratch) {
					return true
				}
			}
			return false
		}
		cmd := cli.Command(dir, "grade", "class", "--sandbox", sandbox)
		cmd.Env = append(cmd.Env, "TMPDIR="+scratch)
		require.NoError(t, cmd.Start())
		waitFor(t, scratch+"/*/*/together.exe", 1)
		require.Eventually(t, running, time.Minute, 10*time.Millisecond)
		require.NoError(t, cmd.Process.Signal(os.Interrupt))
		require.Error(t, cmd.Wait())

		left, err := os.ReadDir(scratch)
		require.NoError(t, err)
		assert.Empty(t, left)
		assert.False(t, running())
		records, _ := filepath.Glob(dir + "/grades/state/records/*")
		assert.Empty(t, records, "an interrupted run is no result")
	}
}
