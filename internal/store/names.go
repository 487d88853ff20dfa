package store

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"hanoikit/grader/source"
)

// Sources is the folder of the graded code, with a folder for each student.
const Sources = "sources"

const maxName = 120

// unsafeName is what some file system refuses, or treats specially.
var unsafeName = regexp.MustCompile(`(?i)[\x00-\x1f\x7f<>:"/\\|?*\x{fffd}]|^\.|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)`)

// FileNames returns a file name for each id: the id itself, unless some system
// would refuse it or take it for another's. Then it gains a tag.
func FileNames(ids []string) map[string]string {
	fold := func(id string) string { return strings.ToLower(norm.NFC.String(id)) }
	alike := map[string]int{}
	for _, id := range ids {
		alike[fold(id)]++
	}
	names := map[string]string{}
	for _, id := range ids {
		if names[id] = safeName(id); alike[fold(id)] > 1 && names[id] == id {
			names[id] = tagged(id, id)
		}
	}
	return names
}

func safeName(name string) string {
	safe := unsafeName.ReplaceAllString(strings.ToValidUTF8(name[:min(len(name), maxName)], "_"), "_")
	if safe != name {
		return tagged(safe, name)
	}
	return safe
}

func tagged(name, by string) string {
	sum := sha256.Sum256([]byte(by))
	return fmt.Sprintf("%s~%x", name, sum[:3])
}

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
