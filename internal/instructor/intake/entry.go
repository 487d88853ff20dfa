package intake

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// An entry is a file in a folder or an archive. Nothing is ever unpacked under its
// own name, so no name can lead anywhere.
type entry struct {
	path string // with slashes
	size int64
	open func() (io.ReadCloser, error)
	// skipped, if set, says why there is no opening it, as "is a link".
	skipped string
	// upload orders the files of an LMS that numbers them. Higher is later.
	upload int64
}

func (e entry) name() string { return path.Base(e.path) }

func (e entry) read(limit int64) ([]byte, error) {
	file, err := e.open()
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, limit))
	return data, errors.Join(err, file.Close())
}

// listFolder lists what is in a folder without following links. Past the limit
// for one student it lists no more of that student's folder.
func listFolder(dir string, ignore []string) ([]entry, error) {
	var entries []entry
	counts := map[string]int{}
	err := filepath.WalkDir(dir, func(file string, d fs.DirEntry, err error) error {
		if file == dir {
			return err
		}
		relative, _ := filepath.Rel(dir, file)
		e := entry{path: filepath.ToSlash(relative)}
		top, _, _ := strings.Cut(e.path, "/")
		counts[top]++
		if isHidden(d.Name()) || slices.Contains(ignore, file) || counts[top] > 2*studentLimits.entries {
			if d.IsDir() {
				return filepath.SkipDir
			}
			return nil
		}
		info, infoErr := d.Info()
		switch {
		case err != nil || infoErr != nil:
			e.skipped = unreadable
		case d.IsDir():
			e.path += "/"
		case !d.Type().IsRegular():
			e.skipped = notFollowed
		default:
			e.size, e.open = info.Size(), func() (io.ReadCloser, error) { return os.Open(file) }
		}
		entries = append(entries, e)
		return nil
	})
	return entries, err
}

const (
	unreadable  = "cannot be read"
	notFollowed = "is a link or a device, and was not followed"
)

// A child is a name at the top of a listing, with what is in it.
type child struct {
	name     string
	isFolder bool
	entries  []entry // by paths within the folder, or the file itself
}

func children(entries []entry) []child {
	var all []child
	index := map[string]int{}
	for _, e := range entries {
		name, rest, isFolder := strings.Cut(e.path, "/")
		if _, known := index[name]; !known {
			index[name], all = len(all), append(all, child{name: name, isFolder: isFolder})
		}
		if isFolder {
			e.path = rest
		}
		if c := &all[index[name]]; e.path != "" {
			c.entries = append(c.entries, e)
		}
	}
	return all
}
