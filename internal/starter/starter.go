// Package starter makes the repository that students begin from.
//
// A file of the kit ships only if files/manifest.txt names it. go generate writes
// that list from what the student's commands import, so a stray file never ships.
package starter

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"text/template"

	"hanoikit/grader/course"
	"hanoikit/grader/source"
	"hanoikit/internal/answers"
	"hanoikit/internal/handout"
	"hanoikit/internal/stub"
)

//go:embed files
var own embed.FS

// renamed are files that cannot be embedded, or would be obeyed, under their real names.
var renamed = map[string]string{
	"go.mod": "go.mod.txt", "go.sum": "go.sum.txt", ".gitignore": "gitignore.txt", ".gitattributes": "gitattributes.txt",
	".github/workflows/checks.yml": "github.yml", ".gitlab-ci.yml": "gitlab.yml",
	"README.md": "README.md.txt", "answers.md": "answers.md.txt",
}

// A view is what the starter's texts are made from.
type view struct {
	*course.Course
	Form string
}

// Files returns a starter for a course. kit is the kit's source.
func Files(kit fs.FS, c *course.Course) (source.Files, error) {
	files, err := stub.Files(kit, c.Exercises)
	if err != nil {
		return nil, err
	}
	manifest, err := own.ReadFile("files/manifest.txt")
	if err != nil {
		return nil, err
	}
	for name := range strings.FieldsSeq(string(manifest)) {
		if files[name], err = fs.ReadFile(kit, name); err != nil {
			return nil, fmt.Errorf("%w; run go generate ./... in the kit", err)
		}
	}
	if err := handout.Fill(files, c); err != nil {
		return nil, err
	}
	for name, stored := range renamed {
		if files[name], err = own.ReadFile("files/" + stored); err != nil {
			return nil, err
		}
		if strings.HasSuffix(name, ".md") {
			var text bytes.Buffer
			if err := template.Must(template.New(name).Parse(string(files[name]))).Execute(&text, view{c, answers.Form}); err != nil {
				return nil, err
			}
			files[name] = text.Bytes()
		}
	}
	for name := range c.Files {
		if files[name] != nil {
			return nil, fmt.Errorf("the course's script %s has the name of one of the starter's files: rename it", name)
		}
	}
	maps.Copy(files, c.Files)
	return files, nil
}

// Write puts files in dir. If any is there already with other contents, it
// writes nothing at all.
func Write(dir string, files source.Files) error {
	var absent, different []string
	for _, name := range files.Paths() {
		old, err := os.ReadFile(filepath.Join(dir, filepath.FromSlash(name)))
		switch {
		case errors.Is(err, fs.ErrNotExist):
			absent = append(absent, name)
		case err != nil:
			return err
		case !bytes.Equal(old, files[name]):
			different = append(different, name)
		}
	}
	if len(different) > 0 {
		return fmt.Errorf("%s holds work that would be overwritten (%s), so nothing was written: choose an empty folder",
			dir, strings.Join(different[:min(len(different), 3)], ", "))
	}
	for _, name := range absent {
		if err := create(filepath.Join(dir, filepath.FromSlash(name)), files[name]); err != nil {
			return err
		}
	}
	return nil
}

func create(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	return errors.Join(err, file.Close())
}
