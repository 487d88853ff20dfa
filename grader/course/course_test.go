package course_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hanoikit/grader/course"
	"hanoikit/grader/plain"
	"hanoikit/grader/source"
	"hanoikit/internal/testkit"
)

const full = `title = "Énigmes"
salvage = false
off = ["hanoing", "hanoi/Circuit", "rings/Solve/large"]

[points]
"hanoi/Solve/legal" = 10

[limits]
large_seconds = 2.5

[late]
due = "2027-11-06 20:00 America/New_York"
percent_per_day = 10

[[script]]
id = "rings/Start/five"
file = "five.txtar"
points = 2
`

func load(t *testing.T, text []byte) (*course.Course, error) {
	return course.LoadFrom(testkit.Write(t, source.Files{course.FileName: text, "five.txtar": []byte("Start 5\r\nreturns 11111\r\n")}))
}

func TestEverySettingHolds(t *testing.T) {
	c, err := load(t, []byte(full))
	require.NoError(t, err)
	assert.Equal(t, course.Default().Points()-30-5-1+7+2, c.Points())
	assert.Equal(t, "Énigmes", c.Title)
	assert.False(t, c.Salvage)
	assert.Equal(t, 2500*time.Millisecond, c.Limits.Large)
	assert.Equal(t, "2027-11-07T00:00:00Z", c.Late.Due.UTC().Format(time.RFC3339))
	assert.Equal(t, "rings/Start/five", c.Exercises[1].Checks[1].ID)
	assert.Equal(t, 3, course.Default().Exercises[0].Checks[2].Points, "the catalog is not changed")

	for name, saved := range map[string][]byte{
		"Notepad":      plain.UTF8BOM.Encode(strings.ReplaceAll(full, "\n", "\r\n")),
		"UTF-16":       plain.UTF16LE.Encode(full),
		"Windows-1252": plain.Windows1252.Encode(full),
		"curly quotes": []byte(strings.Replace(full, `title = "Énigmes"`, "title\u00a0= “Énigmes”", 1)),
		"a TOML date":  []byte(strings.Replace(full, `"2027-11-06 20:00 America/New_York"`, "2027-11-06T20:00:00\nzone = 'America/New_York'", 1)),
	} {
		other, err := load(t, saved)
		require.NoError(t, err, name)
		assert.Equal(t, c.Title+c.Fingerprint(), other.Title+other.Fingerprint(), name)
	}
}

func TestSlipsNameTheirLineAndTheirCure(t *testing.T) {
	for _, test := range [][3]string{
		{"salvage", "salvge", `:2: there is no key "salvge"; the nearest is "salvage"`},
		{"large_seconds", "large_secs", `:9: there is no key "limits.large_secs"; the nearest is "limits.large_seconds"`},
		{"= 10\n\n[limits]", "= 10\noff = []\n[limits]", `"off" belongs at the top of the file`},
		{"[limits]", "[limit]", `:8: there is no key "limit"; the nearest is "limits"`},
		{"Solve/legal", "Solve/legl", `:6: there is no check "hanoi/Solve/legl"; the nearest is "hanoi/Solve/legal"`},
		{`"hanoing"`, `"hanoin"`, `:3: there is no exercise, method, check or question "hanoin"`},
		{`"hanoi/Solve/legal"`, "hanoi/Solve/legal", ":6: expected '.' or '=', but got '/' instead; a check's id needs quotes"},
		{"= 10\n\n[limits]", "= 1.5\n\n[limits]", ":6: the points of hanoi/Solve/legal must be a whole number"},
		{"2.5", "nan", ":9: large_seconds must be from"},
		{"2.5", `"2s"`, "line 9"},
		{" America/New_York", "", `:12: the time "2027-11-06 20:00" has no zone`},
		{`"2027-11-06 20:00 America/New_York"`, "2027-11-06T20:00:00", "has no zone"},
		{"New_York", "New_Yrok", `:12: there is no time zone`},
		{"rings/Start/five", "rings/Stort/five", `:16: there is no method "rings/Stort"; the nearest is "rings/Start"`},
		{"percent_per_day = 10", "cutoff = '2027-11-05 20:00'", ":13: the cutoff is before the due time"},
		{"[limits]", "[[question]]\nid = 'adjust'\n[limits]", ":9: a [[question]] needs an id"},
		{"[limits]", "[[question]]\nid = 'hw9'\n[limits]", ":9: the question hw9 needs a text"},
		{"[limits]", "[[question]]\nid = 'hw1'\nrubric = [1]\n[limits]", ":10: a rubric is a list"},
		{"five.txtar", "../five.txtar", "in or below the folder"},
	} {
		_, err := load(t, []byte(strings.Replace(full, test[0], test[1], 1)))
		assert.ErrorContains(t, err, test[2])
	}
}

func TestThePublicFileGivesTheSameCourse(t *testing.T) {
	for _, text := range []string{
		full,
		"only = ['rings/Start', 'hw1']\n[written]\nhw1 = 2",
		"off = ['hw2']\nmend_cost = 1\n[[question]]\nid = 'hw1'\ntext = 'Why?'\n[[question]]\nid = 'own'\ntext = 'How?'\npoints = 1.5",
	} {
		c, err := load(t, []byte(text))
		require.NoError(t, err)
		public, err := c.Public()
		require.NoError(t, err)
		again, err := course.LoadFrom(testkit.Write(t, public.Files))
		require.NoError(t, err, string(public.Files[course.FileName]))
		assert.Equal(t, c.Fingerprint(), again.Fingerprint(), text)
		assert.ElementsMatch(t, c.Questions(), again.Questions(), text)
	}
}
