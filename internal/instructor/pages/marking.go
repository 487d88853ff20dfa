package pages

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"html/template"
	"io/fs"
	"path"
	"strings"
	"sync"

	"hanoikit/grader/plain"
	"hanoikit/grader/result"
	"hanoikit/internal/instructor/answers"
)

// What the marking page embeds of drawings and documents. Past that it shows them from the results' folder.
const (
	maxEmbedded    = 12 << 20
	maxAllEmbedded = 100 << 20
)

// imageTypes are the pictures that a browser shows.
var imageTypes = map[string]string{".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg", ".jfif": "image/jpeg",
	".gif": "image/gif", ".webp": "image/webp", ".bmp": "image/bmp", ".svg": "image/svg+xml"}

func imageType(file string) string { return imageTypes[strings.ToLower(path.Ext(file))] }

// markingData is all that marking.js works on. Its HTML is of our own making.
type markingData struct {
	Title     string            `json:"title"`
	Storage   string            `json:"storage"` // tells this assignment's work from another's in a browser
	Questions []markingQuestion `json:"questions"`
	Papers    []paper           `json:"papers"`
}

type markingQuestion struct {
	result.Question
	Points  float64       `json:"points"`
	KeyHTML template.HTML `json:"keyHTML"`
}

// A paper is one hand-in's written work. A group has one.
type paper struct {
	IDs      []string                 `json:"ids"`
	Name     string                   `json:"name"`
	Answers  map[string]template.HTML `json:"answers"`
	Typed    map[string]string        `json:"typed"` // the answers, before Markdown can hide any of them
	Hashes   map[string]string        `json:"hashes"`
	Files    []embedded               `json:"files"`
	Marks    map[string]float64       `json:"marks"` // from the sheets that have been read
	Comments map[string]string        `json:"comments"`
}

type embedded struct {
	Name   string `json:"name"`
	URL    string `json:"url"`
	Image  bool   `json:"image"`
	Linked bool   `json:"linked"` // whether an answer shows it
}

var markingPage = sync.OnceValue(func() *template.Template { return parse("marking.html") })

// Marking returns the page on which written answers are marked, or nil if none counts.
// It is whole in itself, so that it can be sent to a marker. out is the results' folder.
func Marking(run result.Run, out fs.FS) ([]byte, error) {
	data := markingData{Title: run.Title, Storage: fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, run.Title, run.Seed))), Papers: []paper{}}
	for _, q := range run.Questions {
		if run.Written[q.ID] > 0 {
			data.Questions = append(data.Questions, markingQuestion{q, run.Written[q.ID], markdown(q.Key, noFiles)})
		}
	}
	if data.Questions == nil {
		return nil, nil
	}
	room, groups := maxAllEmbedded, map[string]int{}
	for _, s := range run.Submissions {
		if at, known := groups[s.Group]; known {
			data.Papers[at].IDs, data.Papers[at].Name = append(data.Papers[at].IDs, s.ID), plain.Line(s.Group)
		} else if s.Status != result.Missing {
			if s.Group != "" {
				groups[s.Group] = len(data.Papers)
			}
			data.Papers = append(data.Papers, paperOf(s, out, &room))
		}
	}
	return render(markingPage, data)
}

func paperOf(s result.Submission, out fs.FS, room *int) paper {
	p := paper{IDs: []string{s.ID}, Name: plain.Line(s.Name), Answers: map[string]template.HTML{}, Typed: s.Answers, Hashes: s.AnswerHashes, Files: []embedded{}, Marks: s.Written, Comments: s.WrittenComments}
	for _, file := range s.Attachments {
		if answers.IsText(file) && answers.IsNamed(path.Base(file)) && len(s.Answers) > 0 {
			continue
		}
		e := embedded{Name: plain.Line(path.Base(file)), URL: link(file), Image: imageType(file) != ""}
		if content, err := fs.ReadFile(out, file); err == nil && len(content) <= min(maxEmbedded, *room) {
			kind := imageType(file)
			if !e.Image {
				kind = "application/octet-stream"
			}
			*room, e.URL = *room-len(content), "data:"+kind+";base64,"+base64.StdEncoding.EncodeToString(content)
		}
		p.Files = append(p.Files, e)
	}
	for id, answer := range s.Answers {
		p.Answers[id] = markdown(answer, func(name string) template.HTML {
			for i := range p.Files {
				if strings.EqualFold(p.Files[i].Name, name) {
					p.Files[i].Linked = true
					return template.HTML(fmt.Sprintf(`<span data-file="%d"></span>`, i))
				}
			}
			return ""
		})
	}
	return p
}
