package store

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"maps"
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
	kept := Sources + "/" + student + "/"
	for folder := range strings.FieldsFuncSeq(dir, func(r rune) bool { return r == '/' }) {
		kept += safeName(folder) + "/"
	}
	return kept + safeName(strings.TrimSuffix(file, ending)) + ending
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

// RescueEdits copies to Edited what a person has changed of a student's files, if the files to
// come would overwrite that. hash is that of the code as it was kept. It returns the copy's folder, or "".
func (s *Store) RescueEdits(student, hash string, coming source.Files) (string, error) {
	folder, handedInAs := Sources+"/"+student+"/", map[string]string{}
	for name := range coming {
		handedInAs[SourcePath(student, name)] = name
	}
	code, otherCode, edited, out := source.Files{}, source.Files{}, source.Files{}, os.DirFS(s.Dir)
	err := fs.WalkDir(out, path.Clean(folder), func(name string, _ fs.DirEntry, err error) error {
		if isCode := path.Ext(name) == ".go"; err == nil && (isCode || handedInAs[name] != "" && s.isNewerThanResults(name)) {
			content, _ := fs.ReadFile(out, name) // one that cannot be read cannot be copied either
			own := cmp.Or(handedInAs[name], "exercises/"+strings.TrimPrefix(name, folder))
			if isCode {
				code[own] = content
			}
			switch {
			case bytes.Equal(content, coming[own]):
			case isCode:
				otherCode[strings.Replace(name, folder, "exercises/", 1)] = content
			default:
				edited[path.Base(name)] = content
			}
		}
		return err
	})
	if hash != "" && code.Hash() != hash {
		maps.Copy(edited, otherCode)
	}
	if err != nil || len(edited) == 0 {
		return "", nil //nolint:nilerr // with no folder there is no edit
	}
	for name, content := range edited {
		err = errors.Join(err, s.Write(Edited+"/"+student+"/"+name, content))
	}
	return s.path(Edited + "/" + student), errors.Join(err, s.Fence(Edited))
}

func (s *Store) isNewerThanResults(name string) bool {
	file, fileErr := os.Stat(s.path(name))
	results, resultsErr := os.Stat(s.path(Results))
	return fileErr == nil && resultsErr == nil && file.ModTime().After(results.ModTime())
}
