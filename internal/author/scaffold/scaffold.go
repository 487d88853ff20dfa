// Package scaffold writes a new course, and refreshes the engine of an old one.
package scaffold

import (
	_ "embed"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/rogpeppe/go-internal/robustio"
	"github.com/rogpeppe/go-internal/txtar"

	"hanoikit/internal/author/module"
	"hanoikit/internal/author/starter"
)

// template is the course's own files. MODULE stands for its module path.
//
//go:embed course.txtar
var template string

var notInPath = regexp.MustCompile(`[^a-z0-9]+`)

// New writes a course into dir, unless that would overwrite anything.
func New(dir string) error {
	full, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	// The word course keeps the path from being that of a standard package, or the engine's.
	name := strings.Trim(notInPath.ReplaceAllString(strings.ToLower(filepath.Base(full)), "-"), "-")
	if !strings.ContainsAny(name, "-0123456789") && !strings.Contains(name, "course") {
		name = strings.TrimPrefix(name+"-course", "-")
	}
	files, err := module.Whole()
	if err != nil {
		return err
	}
	maps.Copy(files, module.Root(name, files, nil, nil))
	for _, file := range txtar.Parse([]byte(strings.ReplaceAll(template, "MODULE", name))).Files {
		files[file.Name] = file.Data
	}
	return starter.Write(dir, files)
}

// Update replaces the engine of the course in dir.
func Update(dir string) error {
	engine := filepath.Join(dir, module.Folder)
	if _, err := os.Stat(filepath.Join(engine, "grader", "instructor")); err != nil {
		return fmt.Errorf("%s is no course that grade new wrote: it has no %s with the instructor's side in it", dir, module.Folder)
	}
	files, err := module.Whole()
	if err != nil {
		return err
	}
	// The old engine stays whole until the new one is written.
	staging, err := os.MkdirTemp(dir, module.Folder+"-")
	if err != nil {
		return err
	}
	old := filepath.Join(staging, "old")
	if err = files.Write(staging); err == nil {
		err = robustio.Rename(engine, old)
	}
	if err == nil {
		if err = robustio.Rename(filepath.Join(staging, module.Folder), engine); err != nil {
			return errors.Join(err, robustio.Rename(old, engine))
		}
	}
	return errors.Join(err, robustio.RemoveAll(staging))
}
