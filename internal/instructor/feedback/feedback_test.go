package feedback

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hanoikit/grader/result"
)

func TestCanvasReachesWhomItCanAndTellsAGroupNothingPrivate(t *testing.T) {
	student := func(id, upload string, final float64, reason string) result.Submission {
		s := result.Of(id, []result.Check{{ID: "a/F/x", Method: "a.F", Status: result.Pass, Score: 9, Max: 9}}, nil)
		s.Upload, s.Mark = upload, &result.Mark{Final: &final, Reason: reason, OutOf: 9}
		return s
	}
	pending := student("5", "eve_5_55_a.go", 0, "")
	pending.Final = nil
	parcel, err := Canvas(result.Run{Submissions: []result.Submission{
		student("1", "ada_1_11_a.go", 7, "Shown in the lab"),
		student("2", "team_2_22_a.go", 9, "Was in hospital"), student("3", "team_2_22_a.go", 8, ""),
		student("4", "", 9, ""), pending,
	}}, fstest.MapFS{})
	require.NoError(t, err)
	assert.Equal(t, []string{"ada_1_11_a.go", "team_2_22_a.go"}, parcel.Files.Paths())
	assert.Contains(t, string(parcel.Files["ada_1_11_a.go"]), "Final mark: 7\nReason: Shown in the lab")
	assert.NotRegexp(t, "hospital|Final mark", string(parcel.Files["team_2_22_a.go"]))
	assert.Regexp(t, "^2: the whole group .*\n3: the whole group .*\n4: Canvas returns feedback only .*\n5: there is no final mark yet$", strings.Join(parcel.Unreached, "\n"))
}
