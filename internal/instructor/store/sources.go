package store

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"hanoikit/grader/source"
)

// SourcePath returns where one of a student's files is kept.
func SourcePath(student, name string) string {
	dir, file := path.Split(strings.TrimPrefix(name, "exercises/"))
	ending := path.Ext(file)
	if safeName("a"+ending) != "a"+ending {
		ending = ""
	}
	return Sources + "/" + student + "/" + dir + safeName(strings.TrimSuffix(file, ending)) + ending
}

// WriteSources makes a student's folder hold these files, and no others from a hand-in:
// no other code, and none of the attachments of the last run.
func (s *Store) WriteSources(student string, files source.Files, attached []string) error {
	wanted := map[string]bool{}
	for name, content := range files {
		wanted[SourcePath(student, name)] = true
		if err := s.Write(SourcePath(student, name), content); err != nil {
			return err
		}
	}
	err := fs.WalkDir(os.DirFS(s.Dir), Sources+"/"+student, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || wanted[name] {
			return err
		}
		if path.Ext(name) == ".go" || slices.Contains(attached, name) {
			return s.Remove(name)
		}
		return nil
	})
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}
