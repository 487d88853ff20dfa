// Package pages renders results as web pages that need no server and no network.
package pages

import (
	"bytes"
	"cmp"
	"embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"net/url"
	"path"
	"strings"

	"hanoikit/grader/picture"
	"hanoikit/grader/plain"
	"hanoikit/grader/report"
	"hanoikit/grader/result"
	"hanoikit/internal/instructor/gradebook"
)

//go:embed *.html style.css *.js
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
		"link":       link,
		"written":    gradebook.Written,
		"signed":     func(n *float64) string { return strings.Replace(fmt.Sprintf("%+g", *n), "-", "−", 1) },
		"style":      func() template.CSS { return template.CSS(asset("style.css")) },
		"script":     func(name string) template.JS { return template.JS(asset(name)) },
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

func link(file string) string { return (&url.URL{Path: file}).EscapedPath() }
