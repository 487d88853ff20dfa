package store

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"strings"

	"hanoikit/grader/source"
)

// Sources is the folder of the graded code, with a folder for each student.
const Sources = "sources"

// WriteSources makes a student's folder of sources hold just these files.
func (s *Store) WriteSources(student string, files source.Files) error {
	folder, wanted := Sources+"/"+student, map[string]bool{}
	for name, content := range files {
		dir, file := path.Split(strings.TrimPrefix(name, "exercises/"))
		name = folder + "/" + dir + safeName(strings.TrimSuffix(file, ".go")) + ".go"
		if err := s.Write(name, content); err != nil {
			return err
		}
		wanted[name] = true
	}
	err := fs.WalkDir(os.DirFS(s.Dir), folder, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || wanted[name] || path.Ext(name) != ".go" {
			return err
		}
		return s.Remove(name)
	})
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}
