package store_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hanoikit/grader/result"
	"hanoikit/grader/source"
	"hanoikit/internal/instructor/store"
)

func TestEachStudentHasAFileOfTheirOwnOnEverySystem(t *testing.T) {
	ids := []string{"ada", "Ada", "zoë", "zoe\u0308", "a/b", "a:b", "con", "..", strings.Repeat("é", 200), "O'Neil, Jr"}
	names, seen := store.FileNames(ids), map[string]bool{}
	for _, id := range ids {
		assert.False(t, seen[strings.ToLower(names[id])], id)
		assert.Regexp(t, `^[^/:.][^/:]{0,130}$`, names[id])
		seen[strings.ToLower(names[id])] = true
	}
	assert.Equal(t, "O'Neil, Jr", names["O'Neil, Jr"])
}

func open(t *testing.T) *store.Store {
	s, err := store.Open(t.TempDir())
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, s.Close()) })
	return s
}

func TestResultsAreRefusedUntilALaterRunFinishes(t *testing.T) {
	s, run := open(t), result.Run{Format: result.Format}
	require.NoError(t, s.WriteResults(run))
	require.NoError(t, s.Begin())
	_, _, err := store.ReadCurrent(s.Dir)
	assert.ErrorContains(t, err, "has not finished")
	_, err = store.ReadMarks(s.Dir)
	assert.NoError(t, err, "the next run compares with them")
	require.NoError(t, s.WriteResults(run))
	_, _, err = store.ReadCurrent(s.Dir)
	assert.NoError(t, err)
}

func TestOnlyWhatAPersonChangedIsRescued(t *testing.T) {
	const renamed, plain = "exercises/aux/con.go", "exercises/x/x.go"
	s, handedIn := open(t), source.Files{renamed: []byte("a"), plain: []byte("b")}
	rescue := func(coming source.Files) string {
		folder, err := s.RescueEdits("sample", handedIn.Hash(), coming)
		require.NoError(t, err)
		return folder
	}
	require.NoError(t, s.WriteSources("sample", handedIn, nil))
	assert.Empty(t, rescue(source.Files{renamed: []byte("a"), plain: []byte("handed in again")}))

	// Two edits are rescued by a run that is stopped when it has overwritten one.
	require.NoError(t, s.WriteSources("sample", source.Files{renamed: []byte("edit"), plain: []byte("edit")}, nil))
	rescue(handedIn)
	require.NoError(t, s.Write(store.SourcePath("sample", plain), handedIn[plain]))
	kept, err := os.ReadFile(filepath.Join(rescue(handedIn), plain))
	require.NoError(t, err)
	assert.Equal(t, "edit", string(kept))
}
