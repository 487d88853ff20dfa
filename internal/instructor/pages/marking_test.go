package pages

import (
	"net/url"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/go-rod/rod/lib/input"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hanoikit/grader/result"
	"hanoikit/internal/testkit/browser"
)

func TestAMarkersWorkFollowsWhatChangesAroundIt(t *testing.T) {
	t.Parallel()
	run := class()
	run.Questions[0].Rubric = []result.RubricItem{{Text: "no base case", Points: -1}}
	html := func() []byte {
		page, err := Marking(run, fstest.MapFS{})
		require.NoError(t, err)
		return page
	}
	first := browser.Open(t, html())
	address := first.MustInfo().URL
	second := first.Browser().MustPage(address).MustWaitLoad()
	first.MustActivate().Keyboard.MustType('1', input.Enter, '1')
	first.MustElement("#add").MustClick()
	first.MustInsertText("0.5")

	// Neither another tab nor an item that adds points costs anyone their mark.
	second.MustActivate().MustElementR("#count", "2 of 3").MustClick()
	second.Keyboard.MustType(input.ArrowLeft)
	points := func() string {
		return second.MustReload().MustWaitLoad().MustElement("#points").MustProperty("value").Str()
	}
	assert.Equal(t, "3", points())

	// The instructor corrects the rubric, and the second student's answer changes.
	run.Questions[0].Rubric[0].Points, run.Submissions[1].AnswerHashes = -2, map[string]string{"hw1": "new"}
	file, err := url.PathUnescape(strings.TrimPrefix(address, "file://"))
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(file, html(), 0o644))
	assert.Equal(t, "2", points())
	assert.Equal(t, "1 of 3 marked", second.MustElement("#count").MustText())
}
