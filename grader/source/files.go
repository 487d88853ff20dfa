// Package source holds files in memory, such as a student's or a starter's, and
// finds things in Go code without compiling it.
package source

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Files are contents by path. A submission's have paths such as "exercises/hanoi/hanoi.go".
type Files map[string][]byte

// Path returns the key in Files of one file of an exercise.
func Path(exercise, name string) string { return "exercises/" + exercise + "/" + name }

// Paths returns the paths in order.
func (f Files) Paths() []string { return slices.Sorted(maps.Keys(f)) }

// Of returns the files of one exercise.
func (f Files) Of(exercise string) Files {
	files := Files{}
	for name, content := range f {
		if strings.HasPrefix(name, Path(exercise, "")) {
			files[name] = content
		}
	}
	return files
}

// IsCode reports whether the go command would take a file of this name for part
// of a package, tests apart.
func IsCode(name string) bool {
	return strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") && !strings.ContainsAny(name[:1], "._")
}

// IsAnswers reports whether a file of this name is handed in with the written answers.
func IsAnswers(name string) bool {
	return strings.HasPrefix(strings.ToLower(name), "answers") && !strings.HasSuffix(name, "~")
}

// Read returns the code in the named folders of fsys. One that is absent has none.
func Read(fsys fs.FS, folders ...string) (Files, error) {
	files := Files{}
	for _, folder := range folders {
		entries, err := fs.ReadDir(fsys, folder)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		for _, entry := range entries {
			if name := path.Join(folder, entry.Name()); entry.Type().IsRegular() && IsCode(entry.Name()) {
				if files[name], err = fs.ReadFile(fsys, name); err != nil {
					return nil, err
				}
			}
		}
	}
	return files, nil
}

// Folders returns the folders of the named exercises.
func Folders(exercises []string) []string {
	var folders []string
	for _, exercise := range exercises {
		folders = append(folders, "exercises/"+exercise)
	}
	return folders
}

// Hash identifies the files' names and contents.
func (f Files) Hash() string {
	hash := sha256.New()
	for _, name := range f.Paths() {
		_, _ = fmt.Fprintf(hash, "%q %d\n%s", name, len(f[name]), f[name])
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}

// Write writes the files below dir, over any that are there.
func (f Files) Write(dir string) error {
	for name, content := range f {
		file := filepath.Join(dir, filepath.FromSlash(name))
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, content, 0o644)); err != nil {
			return err
		}
	}
	return nil
}
