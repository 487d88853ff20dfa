package class

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hanoikit/grader/catalog"
	"hanoikit/grader/course"
	"hanoikit/grader/result"
	"hanoikit/grader/source"
	"hanoikit/internal/instructor/intake"
	"hanoikit/internal/instructor/store"
	"hanoikit/internal/testkit"
	"hanoikit/reference"
)

// testdata/format1 was written by the first release. Every later one must read it.
func TestFormatOneStillOpens(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS("testdata/format1")))
	run, err := Previous(dir)
	require.NoError(t, err)
	var standings []string
	for _, s := range run.Submissions {
		standings = append(standings, s.ID+" "+standing(s))
	}
	assert.Equal(t, []string{"sample-absent missing", "sample-late 2.7", "sample-pdf attention", "sample-waiting pending (score 3)"}, standings)
	settings, err := store.ReadSettings(dir)
	require.NoError(t, err)
	assert.Equal(t, int64(7), *settings.Seed)
	assert.Equal(t, filepath.Join(dir, "../roster.csv"), settings.Roster)

	out, err := store.Open(dir)
	require.NoError(t, err)
	whole, err := store.ReadResults(dir)
	require.NoError(t, err)
	require.NotEmpty(t, whole.Submissions[1].Checks)
	require.NoError(t, Publish(reference.Kit(), out, whole, run))
	require.NoError(t, out.Close())
	again, err := store.ReadResults(dir)
	require.NoError(t, err)
	assert.Equal(t, whole, again)
}

func TestAFailedWriteLeavesEarlierResultsWhole(t *testing.T) {
	out, err := store.Open(t.TempDir())
	require.NoError(t, err)
	defer func() { assert.NoError(t, out.Close()) }()
	require.NoError(t, Publish(reference.Kit(), out, result.Run{Format: 1, Seed: 1}, nil))
	require.NoError(t, os.RemoveAll(filepath.Join(out.Dir, "state/tmp")))
	assert.ErrorContains(t, Publish(reference.Kit(), out, result.Run{Format: 1, Seed: 2}, nil), "earlier results are whole")
	run, err := Previous(out.Dir)
	require.NoError(t, err)
	assert.Equal(t, int64(1), run.Seed)
}

func TestAPanicOfOursCostsOneHandInItsScoreAndIsNoZero(t *testing.T) {
	handin, err := intake.One(testkit.Write(t, testkit.Stubs(t)), catalog.Names())
	require.NoError(t, err)
	s, _, err := Grade(handin, course.Default(), func(source.Files) (store.Record, error) { panic("a slip") })
	require.NoError(t, err)
	assert.Equal(t, result.Broken, s.Status)
	assert.Nil(t, s.Score)
}

func TestMergeRefusesWhatDoesNotBelongTogether(t *testing.T) {
	shard := func(change func(*result.Run)) string {
		run := result.Run{Format: 1, Seed: 7, Course: "c", Class: "k", Shard: "1/2"}
		change(&run)
		out, err := store.Open(t.TempDir())
		require.NoError(t, err)
		require.NoError(t, out.WriteResults(run))
		require.NoError(t, out.Close())
		return out.Dir
	}
	first := func(status result.Standing) func(*result.Run) {
		return func(r *result.Run) { r.Shard, r.Submissions = "0/2", []result.Submission{{ID: "a", Status: status}} }
	}
	for want, change := range map[string]func(*result.Run){
		"same --seed":      func(r *result.Run) { r.Seed = 8 },
		"course files":     func(r *result.Run) { r.Course = "d" },
		"different class":  func(r *result.Run) { r.Class = "l" },
		"adjustments":      func(r *result.Run) { r.Inputs.Adjustments = "e" },
		"one way":          func(r *result.Run) { r.Shard = "1/3" },
		"disagree about a": first(result.Attention),
		"format 2":         func(r *result.Run) { r.Format = 2 },
	} {
		_, _, err := Merge([]string{shard(first(result.Missing)), shard(change)})
		assert.ErrorContains(t, err, want)
	}
	merged, _, err := Merge([]string{shard(first(result.Broken)), shard(func(*result.Run) {}), shard(first(result.Missing))})
	require.NoError(t, err, "a shard may be empty, or run twice")
	assert.Equal(t, result.Missing, merged.Submissions[0].Status, "the second run mended our fault")
}
