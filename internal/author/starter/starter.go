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
	"path"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"text/template"

	"hanoikit/grader"
	"hanoikit/grader/course"
	"hanoikit/grader/literal"
	"hanoikit/grader/source"
	"hanoikit/internal/author/handout"
	"hanoikit/internal/author/module"
	"hanoikit/internal/author/stub"
	"hanoikit/internal/instructor/answers"
)

//go:embed files
var own embed.FS

// renamed are files that cannot be embedded, or would be obeyed, under their real names.
var renamed = map[string]string{
	".gitignore": "gitignore.txt", ".gitattributes": "gitattributes.txt",
	".github/workflows/checks.yml": "github.yml", ".gitlab-ci.yml": "gitlab.yml",
	"README.md": "README.md.txt", "answers.md": "answers.md.txt",
}

// A view is what the starter's texts are made from.
type view struct {
	*course.Course
	Form  string
	Plays bool // whether its lab has the command play
}

// Others returns the exercises of the course that are not in this starter.
func (v view) Others() []string {
	return slices.DeleteFunc(v.Whole.Names(), func(name string) bool { return slices.Contains(grader.Course{Exercises: v.Exercises}.Names(), name) })
}

// SampleCall returns the first task as lab try takes it.
func (v view) SampleCall() string {
	first := v.Exercises[0].Checks[0]
	method, _ := v.Exercises[0].Interface.MethodByName(first.Task())
	parameters, _ := grader.Signature(method)
	var args []reflect.Value
	for _, parameter := range parameters {
		args = append(args, reflect.Zero(parameter))
	}
	return first.Exercise() + "." + strings.ReplaceAll(literal.Call(method, args), `""`, "word")
}

// Files returns a starter for a course. It has none of the hidden checks.
func Files(kit grader.Kit, c *course.Course) (source.Files, error) {
	c, err := c.Public()
	if err != nil {
		return nil, err
	}
	files, err := stub.Files(kit.Source, c.Exercises)
	if err != nil {
		return nil, err
	}
	code, err := studentsCode(kit)
	if err != nil {
		return nil, err
	}
	maps.Copy(files, code)
	for _, name := range []string{"handouts", "LICENSE"} {
		tree, err := module.Tree(kit.Source, name)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		maps.Copy(files, tree)
	}
	if err := handout.Fill(files, c); err != nil {
		return nil, err
	}
	handout.Prune(files)
	for name, stored := range renamed {
		if name == "answers.md" && len(c.Questions()) == 0 {
			continue
		}
		if files[name], err = own.ReadFile("files/" + stored); err != nil {
			return nil, err
		}
		if strings.HasSuffix(name, ".md") {
			var text bytes.Buffer
			if err := template.Must(template.New(name).Parse(string(files[name]))).Execute(&text, view{c, answers.Form, files["grader/play/play.go"] != nil}); err != nil {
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

// studentsCode returns a module of all that students run, and what that imports.
func studentsCode(kit grader.Kit) (source.Files, error) {
	name := kit.Course.Module()
	files, imports, err := module.Packages(kit.Source, name, true, name+"/cmd/lab", name+"/grader/gotest", kit.Course.Interfaces())
	if err != nil {
		return nil, err
	}
	for _, file := range files.Paths() {
		if strings.HasPrefix(file, "reference/") || file == "kit.go" {
			return nil, fmt.Errorf("what students get imports %s, which would give away the solutions: take that import out", path.Join(name, path.Dir(file)))
		}
	}
	goMod, _ := own.ReadFile("files/go.mod.txt") // they are embedded
	goSum, _ := own.ReadFile("files/go.sum.txt")
	if name == module.Engine {
		files["go.mod"], files["go.sum"] = goMod, goSum
		return files, nil
	}
	engine, err := module.Part(goMod, goSum, slices.DeleteFunc(slices.Clone(imports), func(imported string) bool { return !strings.HasPrefix(imported, module.Engine+"/") })...)
	maps.Copy(files, engine)
	maps.Copy(files, module.Root(name, engine, kit.Source, imports))
	return files, err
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
		return fmt.Errorf("%s holds work that would be overwritten (%s), so nothing was written: choose an empty folder, or give --update",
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
