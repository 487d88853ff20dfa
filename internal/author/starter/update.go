package starter

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"hanoikit/grader"
	"hanoikit/grader/course"
	"hanoikit/grader/source"
	"hanoikit/internal/author/module"
)

// Update makes the starter in dir the one for a course, and returns the files that it
// wrote or removed. It leaves alone answers.md, every exercise that is there, and whatever is not the kit's.
func Update(dir string, kit grader.Kit, c *course.Course) (changed []string, err error) {
	old := os.DirFS(dir)
	if !has(old, "cmd/lab") || has(old, "cmd/grade") {
		return nil, fmt.Errorf("%s is not a starter: write one without --update", dir)
	}
	files, err := Files(kit, c)
	if err != nil {
		return nil, err
	}
	for _, name := range stale(old, files, kit, c) {
		if err := os.Remove(filepath.Join(dir, filepath.FromSlash(name))); err == nil {
			changed = append(changed, name)
		} else if !errors.Is(err, fs.ErrNotExist) {
			return changed, err
		}
	}
	fresh := source.Files{}
	for name, content := range files {
		before, err := fs.ReadFile(old, name)
		isWork := name == "answers.md" && err == nil || strings.HasPrefix(name, "exercises/") && has(old, path.Dir(name))
		if !isWork && (err != nil || !bytes.Equal(before, content)) {
			fresh[name] = content
		}
	}
	return append(changed, fresh.Paths()...), fresh.Write(dir)
}

func has(fsys fs.FS, name string) bool {
	_, err := fs.Stat(fsys, name)
	return err == nil
}

// stale returns the kit's files that the new starter lacks: code that would no longer
// compile with the rest, handouts that are off, and scripts that are now hidden.
func stale(old fs.FS, files source.Files, kit grader.Kit, c *course.Course) (names []string) {
	candidates, _ := module.Tree(kit.Source, "handouts") // a course need have none
	for name := range c.Files {
		candidates[name] = nil
	}
	for _, folder := range []string{"grader", "cmd/lab", module.Folder, path.Base(kit.Course.Interfaces())} {
		tree, _ := module.Tree(old, folder)
		for name := range tree {
			if path.Ext(name) == ".go" {
				candidates[name] = nil
			}
		}
	}
	candidates[course.FileName] = nil
	for _, name := range candidates.Paths() {
		if _, stays := files[name]; !stays {
			names = append(names, name)
		}
	}
	return names
}
