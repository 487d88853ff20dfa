package lab

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"hanoikit/grader"
	"hanoikit/grader/plain"
	"hanoikit/grader/report"
	"hanoikit/grader/source"
)

// Archive is the name of the zip to hand in.
const Archive = "submission.zip"

var (
	// document is a file that may be an answer, and writing one that may link others.
	document = regexp.MustCompile(`(?i)\.(png|jpe?g|gif|heic|svg|pdf|docx?|odt)$`)
	writing  = regexp.MustCompile(`(?i)\.(md|txt)$`)
	// notOwn is the kit's own folders and files, and the hidden ones.
	notOwn = regexp.MustCompile(`^(grader|handouts|cmd|reference|internal|examples|docs|grades|go\.\w+|submission\.zip)$|(^|/)\.[^/]`)
)

// Submit writes the zip to hand in: the exercises' code, and the answers with
// the files that they link. It returns a list of those, and any warnings.
func (l *Lab) Submit(ctx context.Context) (string, error) {
	files, err := l.files()
	if err != nil {
		return "", err
	}
	if len(files) == 0 {
		return "", errors.New("there is nothing to hand in: the folder exercises has no Go files")
	}
	warnings, err := l.addAnswers(files)
	if err != nil {
		return "", err
	}
	archive, err := files.Zip()
	if err == nil {
		err = os.WriteFile(filepath.Join(l.Work, Archive), archive, 0o644)
	}
	if err != nil {
		return "", err
	}
	text := "Wrote " + Archive + ", which holds:\n"
	for _, name := range files.Paths() {
		text += fmt.Sprintf("  %-40s %s\n", plain.Line(name), plain.Count(len(files[name]), "byte"))
	}
	score, troubles := l.lastLook(ctx)
	for _, warning := range append(warnings, troubles...) {
		text += "Warning: " + plain.Line(warning) + "\n"
	}
	return text + score + "Nothing has been sent: hand that file in as your instructor says.\n", nil
}

// addAnswers adds the files that are named as answers, and any that those mention.
func (l *Lab) addAnswers(files source.Files) (warnings []string, err error) {
	var others []string
	texts, work := "", os.DirFS(l.Work)
	err = fs.WalkDir(work, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && notOwn.MatchString(name):
			return fs.SkipDir
		case !entry.Type().IsRegular() || strings.HasSuffix(name, "~") || strings.HasSuffix(name, ".go") || notOwn.MatchString(name):
		case strings.Contains(strings.ToLower(entry.Name()), "answer"):
			if files[name], err = fs.ReadFile(work, name); writing.MatchString(name) {
				text, _ := plain.Decode(files[name])
				texts += strings.ToLower(text)
			}
		default:
			others = append(others, name)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	for _, name := range others {
		base := strings.ToLower(path.Base(name))
		if path.Ext(base) != "" && (strings.Contains(texts, base) || strings.Contains(texts, strings.ToLower(url.PathEscape(base)))) {
			if files[name], err = fs.ReadFile(work, name); err != nil {
				return nil, err
			}
		} else if document.MatchString(name) {
			warnings = append(warnings, fmt.Sprintf("%s is left out. To hand it in, link it from answers.md, or call it answers-%s.", name, path.Base(name)))
		}
	}
	if files["answers.md"] == nil && len(l.Course.Questions()) > 0 {
		warnings = append(warnings, "there is no answers.md, for the written answers.")
	} else if ids := l.unanswered(texts); len(ids) > 0 {
		warnings = append(warnings, "no answer was found under the heading of "+strings.Join(ids, ", ")+".")
	}
	return warnings, nil
}

// unanswered returns the questions that count, and have nothing but their own text between their heading and the next.
func (l *Lab) unanswered(texts string) (ids []string) {
	questions, answered := l.Course.Questions(), map[string]bool{}
	var current grader.Question
	for line := range strings.Lines(texts) {
		words := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune("#*:.() \t\r\n", r) })
		if at := slices.IndexFunc(questions, func(q grader.Question) bool { return len(words) > 0 && strings.EqualFold(words[0], q.ID) }); at >= 0 {
			current = questions[at]
		} else if len(words) > 0 && !strings.EqualFold(strings.TrimSpace(line), "> "+current.Text) {
			answered[current.ID] = true
		}
	}
	for _, q := range questions {
		if !answered[q.ID] && (len(l.Course.Written) == 0 || l.Course.Written[q.ID] > 0) {
			ids = append(ids, q.ID)
		}
	}
	return ids
}

// lastLook runs every check, and warns of slips, and of the tasks that cannot be built from what is handed in.
func (l *Lab) lastLook(ctx context.Context) (score string, warnings []string) {
	const why = " See why with: go run ./cmd/lab"
	run, err := l.Score(ctx)
	if err != nil {
		return "", []string{"the code could not be tried: " + err.Error()}
	}
	s := run.Submissions[0]
	var tasks []string
	for _, check := range s.Checks {
		if kind := grader.Kind(check.Kind); kind == grader.Unbuilt || kind == grader.StartUp {
			tasks = append(tasks, check.Method)
		}
	}
	if len(tasks) > 0 {
		warnings = append(warnings, "these do not compile, and would score 0: "+strings.Join(slices.Compact(tasks), ", ")+"."+why)
	} else if len(s.Flawed) > 0 {
		warnings = append(warnings, s.Notes[0]+why)
	}
	return report.Score(s) + ", from a new run of every check. That is provisional.\n", warnings
}
