package starter

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"hanoikit/grader"
	"hanoikit/grader/course"
	"hanoikit/grader/plain"
	"hanoikit/grader/source"
	"hanoikit/internal/author/module"
	"hanoikit/internal/instructor/answers"
)

// Update makes the starter in dir the one for a course. It leaves alone every exercise that is there,
// an answers.md with any answer in it, and whatever is not the kit's. It returns the files that it
// wrote or removed, and the questions that answers.md is left without.
func Update(dir string, kit grader.Kit, c *course.Course) (changed, unasked []string, err error) {
	old := os.DirFS(dir)
	if !has(old, "cmd/lab") || has(old, "cmd/grade") {
		return nil, nil, fmt.Errorf("%s is not a starter: write one without --update", dir)
	}
	files, err := Files(kit, c)
	if err != nil {
		return nil, nil, err
	}
	before, err := course.New(c.Whole).ReadFrom(dir)
	if err != nil { // it is about to be replaced
		before = course.New(c.Whole)
	}
	for _, name := range stale(old, files, kit, c, before) {
		if err := os.Remove(filepath.Join(dir, filepath.FromSlash(name))); err == nil {
			changed = append(changed, name)
		} else if !errors.Is(err, fs.ErrNotExist) {
			return changed, nil, err
		}
	}
	fresh := source.Files{}
	for name, content := range files {
		there, err := fs.ReadFile(old, name)
		switch {
		case strings.HasPrefix(name, "exercises/") && has(old, path.Dir(name)) && !isOnlyTheKitsTest(old, name, there):
			continue
		case name == "answers.md" && len(answers.Split(plain.Lines(string(there)), before.Questions())) > 0:
			unasked = lacking(string(there), c.Questions())
			continue
		case name == ".gitignore":
			content = withOwnLines(content, there)
		}
		if err != nil || !bytes.Equal(there, content) {
			fresh[name] = content
		}
	}
	return append(changed, fresh.Paths()...), unasked, fresh.Write(dir)
}

// kitsTest is a test file as any release has written it.
var kitsTest = regexp.MustCompile(`^package \w+\s+import \([^)]*\)(\s+(//.*|func Test\w+\(t \*testing\.T\) +\{ gotest\.Run\[Solution\]\(t, "[\w.]+"\) \}))+\s*$`)

// isOnlyTheKitsTest reports whether a file is an untouched test, with no other beside it whose names could clash.
func isOnlyTheKitsTest(old fs.FS, name string, content []byte) bool {
	tests, _ := fs.Glob(old, path.Dir(name)+"/*_test.go") // the pattern is sound
	return len(tests) == 1 && kitsTest.Match(content)
}

func lacking(text string, questions []grader.Question) (ids []string) {
	for _, q := range questions {
		if !strings.Contains(text, q.Text) {
			ids = append(ids, q.ID)
		}
	}
	return ids
}

func withOwnLines(ours, theirs []byte) []byte {
	for line := range strings.Lines(plain.Lines(string(theirs))) {
		if line = strings.TrimSuffix(line, "\n") + "\n"; !strings.Contains("\n"+string(ours), "\n"+line) {
			ours = append(ours, line...)
		}
	}
	return ours
}

func has(fsys fs.FS, name string) bool {
	_, err := fs.Stat(fsys, name)
	return err == nil
}

// stale returns the kit's files that the new starter lacks: code that would no longer
// compile with the rest, handouts that are off, and scripts that are now hidden.
func stale(old fs.FS, files source.Files, kit grader.Kit, c, before *course.Course) (names []string) {
	candidates, _ := module.Tree(kit.Source, "handouts") // a course need have none
	maps.Copy(candidates, c.Files)
	maps.Copy(candidates, before.Files)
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
