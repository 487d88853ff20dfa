package pages

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hanoikit/grader/picture"
	"hanoikit/grader/result"
	"hanoikit/internal/testkit/browser"
)

const markup = `<img src=x onerror=alert(1)></script>`

func class() result.Run {
	drawing := &picture.Picture{Pegs: [][]int{{2}, {1}, {}}, Mark: 2}
	student := func(id string, points int, answer string) result.Submission {
		s := result.Of(id, []result.Check{
			{ID: "hanoi/MoveCount/recurrence", Method: "hanoi.MoveCount", Status: result.Pass, Score: points, Max: 100},
			{ID: "hanoi/Solve/legal", Method: "hanoi.Solve", Status: result.Fail, Input: "Solve(2, 0, 1)", Answer: answer, Prints: markup,
				Message: "move 2 is illegal\n\n" + drawing.Text(), Picture: drawing},
		}, []string{markup})
		final := float64(points)
		s.Name, s.Feedback, s.Answers, s.Mark = "Sample "+id, "feedback/"+id+".html", map[string]string{"hw1": markup}, &result.Mark{Final: &final, OutOf: 100}
		return s
	}
	absent := result.Submission{ID: "#?" + markup, Status: result.Missing, Feedback: "feedback/#.html", Review: []string{"Nothing was handed in."}, Mark: &result.Mark{}}
	run := result.Run{Title: markup, Questions: []result.Question{{ID: "hw1", Text: "Why?", Key: "Marking: so."}}, Written: map[string]float64{"hw1": 4}, Submissions: []result.Submission{student("zoë", 9, "{1}"), student("bo", 100, "{2}"), student("cy", 20, "{2}")}}
	absent.Checks = run.Submissions[0].Checks
	run.Submissions = append(run.Submissions, absent)
	return run
}

func TestTheClassPage(t *testing.T) {
	t.Parallel()
	html, err := Index(class())
	require.NoError(t, err)
	page := browser.Open(t, html)
	visible := func() string {
		return page.MustEval(`() => [...document.querySelectorAll("#students tbody tr:not([hidden])")].map(row => row.cells[0].innerText.slice(0, 3)).join()`).Str()
	}
	assert.Empty(t, page.MustElements("img"))
	assert.Contains(t, page.MustElement("#attention").MustText(), markup)
	assert.Equal(t, "feedback/%23.html", *page.MustElement("#attention a").MustAttribute("href"))
	assert.Regexp(t, `(?s)^2 students.*\{2\}.*bo cy`, page.MustElement("#mistakes details").MustText())
	assert.Contains(t, page.MustElement("#written .key").MustProperty("textContent").Str(), "Marking")

	final := page.MustElementR("#students button", "final")
	final.MustClick()
	assert.Equal(t, "zoë,cy,bo,#?<", visible(), "by number, and the unknown last")
	final.MustClick()
	assert.Equal(t, "bo,cy,zoë,#?<", visible())
	page.MustElement("#search").MustInput("ZOE")
	assert.Equal(t, "zoë", visible())
}

func TestAFeedbackPageHoldsOneStudent(t *testing.T) {
	t.Parallel()
	run := class()
	html, err := Feedback(run, run.Submissions[0], fstest.MapFS{})
	require.NoError(t, err)
	assert.NotRegexp(t, `Sample (bo|cy)|\{2\}|Marking`, string(html))
	page := browser.Open(t, html)
	assert.Empty(t, page.MustElements("img"))
	assert.Len(t, page.MustElements("figure svg rect"), 2, "a disk each")
	assert.Regexp(t, `(?s)Sample zoë.*9/100.*move 2 is illegal.*printed\s+<img`, page.MustElement("main").MustText())
}

func TestAnAuthorsImageIsShownAndRunsNothing(t *testing.T) {
	t.Parallel()
	run := class()
	drawing := picture.OfSVG(`<svg xmlns="http://www.w3.org/2000/svg" width="37" height="9" onload="alert(1)"/>`, markup, "a tree")
	run.Submissions[0].Checks[1].Picture = &drawing
	html, err := Feedback(run, run.Submissions[0], fstest.MapFS{})
	require.NoError(t, err)
	image := browser.Open(t, html).MustElement("figure img")
	assert.Equal(t, 37, image.MustProperty("naturalWidth").Int())
	assert.Equal(t, markup, *image.MustAttribute("alt"))
}
