// Package pages renders results as web pages that need no server and no network.
package pages

import (
	"bytes"
	"cmp"
	"embed"
	"encoding/base64"
	"html/template"
	"net/url"
	"path"
	"strings"
	"sync"

	"hanoikit/grader/picture"
	"hanoikit/grader/plain"
	"hanoikit/grader/report"
	"hanoikit/grader/result"
	"hanoikit/internal/instructor/gradebook"
)

//go:embed *.html style.css table.js
var files embed.FS

func parse(page string) *template.Template {
	return template.Must(template.New(page).Funcs(template.FuncMap{
		"number":     gradebook.Number[float64],
		"whole":      gradebook.Number[int],
		"line":       plain.Line,
		"base":       path.Base,
		"join":       strings.Join,
		"byExercise": report.ByExercise,
		"byMethod":   report.ByMethod,
		"alike":      report.Alike,
		"scores":     gradebook.ExerciseScores,
		"tally":      func(checks []result.Check) [2]int { score, most := result.Tally(checks); return [2]int{score, most} },
		"link":       func(file string) string { return (&url.URL{Path: file}).EscapedPath() },
		// An SVG file can hold scripts, which run if it is opened, but not in an img.
		"isSVG":  func(file string) bool { return strings.EqualFold(path.Ext(file), ".svg") },
		"style":  func() template.CSS { return template.CSS(asset("style.css")) },
		"script": func() template.JS { return template.JS(asset("table.js")) },
		"image": func(svg string) template.URL {
			return template.URL("data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString([]byte(svg)))
		},
		// A picture escapes what little text it has.
		"svg": func(p *picture.Picture) template.HTML {
			return template.HTML(p.Draw().SVG(cmp.Or(p.Caption, "the state")))
		},
	}).ParseFS(files, page, "parts.html"))
}

func asset(name string) string {
	text, _ := files.ReadFile(name) // it is embedded
	return string(text)
}

func render[View any](page func() *template.Template, view View) ([]byte, error) {
	var out bytes.Buffer
	err := page().Execute(&out, view)
	return out.Bytes(), err
}

var feedbackPage = sync.OnceValue(func() *template.Template { return parse("feedback.html") })

// Feedback returns one student's page. It is given nothing of anyone else's.
func Feedback(run result.Run, s result.Submission) ([]byte, error) {
	return render(feedbackPage, struct {
		Title string
		result.Submission
	}{run.Title, s})
}
