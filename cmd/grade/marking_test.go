package main

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hanoikit/grader/source"
	"hanoikit/internal/testkit"
	"hanoikit/internal/testkit/browser"
	"hanoikit/internal/testkit/cli"
)

const (
	classSize = 120
	firstID   = 5000
)

const markedCourse = `only = ["rings/Start", "hw1", "proof"]

[[question]]
id = "hw1"
points = 4
key = "The secret is $3^n$."
rubric = ["1 for three choices", "2 for the forced order", "1 for every choice being legal"]

[[question]]
id = "proof"
text = "Show that h(n) is odd."
points = 2
`

// An lms says how one system names things. A student is known by a number from 0.
type lms struct {
	name, sheet string
	row, handin string // are given the number, and the id
	// feedback is the name that the system's importer takes for that student's.
	feedback string
	mark     int // the column to be filled
}

var systems = []lms{
	{name: "canvas", sheet: "Student,ID,Section,Puzzles (8)\n    Points Possible,,,7.00\n", row: "\"No_%03d, Sample\",%d,A,\n", mark: 3,
		handin: "no_%03dsample_%d_9%[2]d_submission.zip", feedback: `^[a-z]\w*_%[2]d_9%[2]d_submission\.zip$`},
	{name: "moodle", sheet: "Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments\n",
		row: "Participant %[2]d,Sample No_%03[1]d,Submitted for grading,,7.00,Yes,\"Saturday, 6 November 2027, 7:00 PM\",-,\n", mark: 3,
		handin: "Sample No_%03d_%d_assignsubmission_file/submission.zip", feedback: `^[^_]+_%[2]d_assignsubmission_file_feedback\.html$`},
}

// A marker works in a browser of their own, by the keyboard.
type marker struct{ *rod.Page }

func (m marker) text(selector string) string { return m.MustElement(selector).MustText() }

func (m marker) press(keys ...input.Key) { m.Keyboard.MustType(keys...) }

// markAll marks every answer to a question. Like a person, it goes by what the answer says.
func (m marker) markAll(t *testing.T, mark func(student int)) {
	var done, count int
	_, err := fmt.Sscanf(m.text("#count"), "%d of %d marked", &done, &count)
	require.NoError(t, err)
	for range count - done {
		var student int
		_, err := fmt.Sscanf(m.text("#answer"), "Number %d", &student)
		require.NoError(t, err)
		mark(student)
		m.press(input.Enter)
	}
	require.Equal(t, fmt.Sprintf("%d of %[1]d marked", count), m.text("#count"))
}

func (m marker) save() []byte {
	wait := m.Browser().MustWaitDownload()
	m.press('s')
	return wait()
}

// work marks one share of the class, and returns the saved sheet.
func (m marker) work(t *testing.T, share string) []byte {
	m.MustElement("#shares").MustSelectAllText().MustInput("2")
	m.MustElement("#share").MustSelectAllText().MustInput(share)
	m.MustElement("#blind").MustClick()
	assert.NotContains(t, m.text("main"), "Sample")
	assert.Equal(t, "The secret is 3n.", m.text("#key"))
	assert.Len(t, m.MustElements("#answer img[src^='data:'], #answer table, #answer sup"), 3)
	assert.Contains(t, m.text("#answer"), "<script>alert(1)</script>")
	m.markAll(t, func(student int) { m.press([]input.Key{'1', '2', '3'}[:1+student%3]...) })

	// The second item turns out to be worth less, for everyone who has it.
	m.MustElement("#rubric li:nth-child(2) input[size]").MustSelectAllText().MustInput("1.5")
	m.MustReload().MustWaitLoad()
	assert.Contains(t, m.text("#unsaved"), "Not saved")
	m.press('q')
	m.markAll(t, func(student int) {
		switch {
		case student%4 > 0:
			m.press('f')
		case m.text("#again") == "":
			m.press('0', 'c')
			m.MustInsertText(`=Où est "le cas de base", <b>ici</b>?`)
		default:
			m.press('r', input.Enter, 'p', '0')
		}
	})
	return m.save()
}

func TestAClassGoesThroughTwoMarkersAndBackToTheLMS(t *testing.T) {
	t.Parallel()
	var sheets source.Files // which name students by id, so that the first system's serve the second
	for _, system := range systems {
		t.Run(system.name, func(t *testing.T) {
			code := []source.Files{testkit.Reference(t), mistaken(t, "rings/Start/signed")}
			download, sheet := source.Files{}, system.sheet
			for i := range classSize {
				answers := fmt.Appendf(nil, "## hw1\nNumber %d has 3^n states. <script>alert(1)</script>\n\n|n|states|\n|-|-|\n|1|3|\n\n"+
					"![](graph.svg) ![](https://example.invalid/x.png)\n## proof\nNumber %[1]d says so.\n", i)
				drawing := []byte(`<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" onload="alert(2)"/>`)
				download[fmt.Sprintf(system.handin, i, firstID+i)] = testkit.Zip(t, testkit.With(code[i%2], source.Files{"answers.md": answers, "graph.svg": drawing}))
				sheet += fmt.Sprintf(system.row, i, firstID+i)
			}
			dir := testkit.Write(t, source.Files{"download.zip": testkit.Zip(t, download), "sheet.csv": []byte(sheet), "course.toml": []byte(markedCourse)})
			cli.Output(t, cli.Command(dir, "grade", "download.zip", "--roster", "sheet.csv"))
			if sheets == nil {
				page := []byte(testkit.Read(t, dir, "grades/marking.html"))
				sheets = source.Files{"1.csv": marker{browser.Open(t, page)}.work(t, "1"), "2.csv": marker{browser.Open(t, page)}.work(t, "2")}
			}
			require.NoError(t, sheets.Write(dir))
			cli.Output(t, cli.Command(dir, "grade", "download.zip", "--adjustments", "1.csv", "--adjustments", "2.csv"))
			assert.NotContains(t, cli.Output(t, cli.Command(dir, "grade", "export", system.name)), "Not reached")

			rows, err := csv.NewReader(strings.NewReader(testkit.Read(t, dir, "grades", system.name+"-upload.csv"))).ReadAll()
			require.NoError(t, err)
			returned := unzip(t, []byte(testkit.Read(t, dir, "grades", system.name+"-feedback.zip")))
			require.Len(t, returned, classSize)
			for i, name := range returned.Paths() {
				row, page := rows[len(rows)-classSize+i], string(returned[name])
				final := fmt.Sprint(float64(1-i%2) + []float64{1, 2.5, 3.5}[i%3] + float64(2*min(i%4, 1)))
				assert.Equal(t, final, row[system.mark], row)
				assert.Regexp(t, fmt.Sprintf(system.feedback, i, firstID+i), name)
				if system.name == "canvas" {
					page = string(unzip(t, returned[name])["feedback.html"])
				} else {
					assert.Contains(t, row[len(row)-1], "three choices")
				}
				assert.Contains(t, page, "<b>"+final+"<small>/7</small></b>final mark")
				assert.Contains(t, page, fmt.Sprintf("Number %d says so", i))
				assert.Equal(t, i%4 == 0, strings.Contains(page, "=Où est &#34;le cas de base&#34;, &lt;b&gt;"), name)
				assert.NotContains(t, page, "The secret")
			}
		})
	}
}

func unzip(t *testing.T, data []byte) source.Files {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	require.NoError(t, err)
	files := source.Files{}
	for _, file := range archive.File {
		files[file.Name], err = fs.ReadFile(archive, file.Name)
		require.NoError(t, err)
	}
	return files
}
