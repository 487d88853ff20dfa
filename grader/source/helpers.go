package source

import (
	"bytes"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
)

// ownImport matches the path of a package below exercises, whatever the module is called.
const ownImport = `[\w.+~/-]*/exercises/((?:[\w+~-][\w.+~-]{0,60}/){0,5}[\w+~-][\w.+~-]{0,60})`

var (
	ownPath   = regexp.MustCompile(`^` + ownImport + `$`)
	ownQuoted = regexp.MustCompile(`["“` + "`]" + ownImport)
)

// ImportedFolder returns the folder below exercises that an import path means, as
// "hanoi" or "hanoi/util", or else "".
func ImportedFolder(importPath string) string {
	if match := ownPath.FindStringSubmatch(importPath); match != nil {
		return match[1]
	}
	return ""
}

// FolderOf returns the folder below exercises that holds one of a submission's files.
func FolderOf(file string) string { return strings.TrimPrefix(path.Dir(file), "exercises/") }

// AddHelpers adds the helper packages that the files import, directly or not. It goes
// by the text, so a file need not parse. read returns the files of a folder below exercises.
func (f Files) AddHelpers(exercises []string, read func(folder string) (Files, error)) error {
	seen := slices.Clone(exercises)
	for queue := f.Paths(); len(queue) > 0; queue = queue[1:] {
		if !bytes.Contains(f[queue[0]], []byte("/exercises/")) { // which is far quicker than the pattern
			continue
		}
		for _, match := range ownQuoted.FindAllSubmatch(f[queue[0]], maxImports) {
			folder := string(match[1])
			if slices.Contains(seen, folder) {
				continue
			}
			helper, err := read(folder)
			if err != nil {
				return err
			}
			maps.Copy(f, helper)
			seen, queue = append(seen, folder), append(queue, helper.Paths()...)
		}
	}
	return nil
}

// maxImports bounds the work on a file that is not what it seems.
const maxImports = 100

// ReadWork returns the exercises in a checkout, and the helper packages that they import.
func ReadWork(checkout fs.FS, exercises []string) (Files, error) {
	files, err := Read(checkout, Folders(exercises)...)
	if err != nil {
		return nil, err
	}
	return files, files.AddHelpers(exercises, func(folder string) (Files, error) {
		if info, err := fs.Stat(checkout, "exercises/"+folder); err != nil || !info.IsDir() {
			return nil, nil //nolint:nilerr // the compiler will say that there is no such package
		}
		return Read(checkout, "exercises/"+folder)
	})
}
