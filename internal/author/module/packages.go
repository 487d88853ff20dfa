// Package module cuts working Go modules out of embedded source, with no go command and
// no network: the engine for a course, and a course for a starter or a bundle.
package module

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"hanoikit/grader/source"
)

// released is the name of the files that tie the engine to its first course, for the
// programs that were written against that. No other course gets them.
const released = "released.go"

// Packages returns the files of some packages of a module, and of all in it that they
// import. It also returns what they import from elsewhere.
func Packages(fsys fs.FS, module string, withReleased bool, roots ...string) (files source.Files, outside []string, err error) {
	files = source.Files{}
	for queue, i := slices.Clone(roots), 0; i < len(queue); i++ {
		folder := path.Clean("./" + strings.TrimPrefix(queue[i], module))
		own, err := packageFiles(fsys, folder)
		if err != nil {
			return nil, nil, fmt.Errorf("the package %s is not among the embedded files; name its folder in kit.go: %w", queue[i], err)
		}
		for name, content := range own {
			if path.Base(name) == released && !withReleased {
				continue
			}
			files[name] = content
			for _, imported := range importsOf(name, content) {
				if imported != module && !strings.HasPrefix(imported, module+"/") {
					outside = append(outside, imported)
				} else if !slices.Contains(queue, imported) {
					queue = append(queue, imported)
				}
			}
		}
	}
	slices.Sort(outside)
	return files, slices.Compact(outside), nil
}

func importsOf(name string, content []byte) (paths []string) {
	if path.Ext(name) == ".go" {
		for _, spec := range source.Parse(source.Files{name: content}).Files[name].Imports {
			paths = append(paths, strings.Trim(spec.Path.Value, "\"`"))
		}
	}
	return paths
}

// packageFiles returns a folder's files, tests apart, with the folders of data that it may embed.
func packageFiles(fsys fs.FS, folder string) (source.Files, error) {
	entries, err := fs.ReadDir(fsys, folder)
	files := source.Files{}
	for _, entry := range entries {
		name := path.Join(folder, entry.Name())
		if entry.IsDir() && (folder == "." || holdsCode(fsys, name)) {
			continue
		}
		below, err := Tree(fsys, name)
		if err != nil {
			return nil, err
		}
		for name, content := range below {
			files[name] = content
		}
	}
	return files, err
}

func holdsCode(fsys fs.FS, folder string) (found bool) {
	_ = fs.WalkDir(fsys, folder, func(name string, _ fs.DirEntry, err error) error { // Tree reports any error
		if found = path.Ext(name) == ".go"; found {
			return fs.SkipAll
		}
		return err
	})
	return found
}

// Tree returns a file, or all the files below a folder, less tests and their data.
func Tree(fsys fs.FS, root string) (source.Files, error) {
	files := source.Files{}
	return files, fs.WalkDir(fsys, root, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && entry.Name() == "testdata":
			return fs.SkipDir
		case !entry.IsDir() && !strings.HasSuffix(name, "_test.go"):
			files[name], err = fs.ReadFile(fsys, name)
		}
		return err
	})
}
