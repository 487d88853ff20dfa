package store

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hanoikit/grader/result"
)

// Settings are what a later run into the same folder takes over, unless told otherwise.
type Settings struct {
	Seed *int64 `json:"seed"`
	// The instructor's own files. They are saved by their paths from the folder, so
	// that all can be moved together.
	Course      string `json:"course,omitempty"`
	Roster      string `json:"roster,omitempty"`
	Adjustments string `json:"adjustments,omitempty"`
	// MoreAdjustments are the sheets after the first.
	MoreAdjustments []string `json:"more_adjustments,omitempty"`
	// Layers are the paths that were laid over the first.
	Layers []string `json:"layers,omitempty"`
}

func (s *Settings) paths() []*string {
	paths := []*string{&s.Course, &s.Roster, &s.Adjustments}
	s.MoreAdjustments, s.Layers = slices.Clone(s.MoreAdjustments), slices.Clone(s.Layers) // they are about to be changed
	for _, list := range [][]string{s.MoreAdjustments, s.Layers} {
		for i := range list {
			paths = append(paths, &list[i])
		}
	}
	return paths
}

// AllAdjustments returns every sheet of adjustments.
func (s Settings) AllAdjustments() []string {
	if s.Adjustments == "" {
		return nil
	}
	return append([]string{s.Adjustments}, s.MoreAdjustments...)
}

// ReadSettings returns a folder's settings, which are empty before its first run.
func ReadSettings(dir string) (Settings, error) {
	saved, err := readJSON[Settings](filepath.Join(dir, settings))
	if errors.Is(err, fs.ErrNotExist) {
		if run, err := ReadMarks(dir); err == nil {
			saved.Seed = &run.Seed
		}
		return saved, nil
	}
	for _, path := range saved.paths() {
		if *path != "" && !filepath.IsAbs(*path) {
			*path = filepath.Join(dir, filepath.FromSlash(*path))
		}
	}
	return saved, err
}

// WriteSettings saves the settings.
func (s *Store) WriteSettings(saved Settings) error {
	dir, err := filepath.Abs(s.Dir)
	if err != nil {
		return err
	}
	for _, path := range saved.paths() {
		if *path == "" {
			continue
		}
		if *path, err = filepath.Abs(*path); err != nil {
			return err
		}
		if relative, err := filepath.Rel(dir, *path); err == nil { // there is none to another drive
			*path = filepath.ToSlash(relative)
		}
	}
	return writeJSON(s, settings, saved)
}

// Inputs returns digests of the course and the adjustments as they are now. A file
// that cannot be read has none.
func (s Settings) Inputs() result.Inputs {
	digest := func(paths ...string) string {
		var digests []string
		for _, path := range paths {
			data, err := os.ReadFile(path)
			if err != nil {
				return ""
			}
			digests = append(digests, fmt.Sprintf("%x", sha256.Sum256(data))[:24])
		}
		slices.Sort(digests)
		return strings.Join(digests, ",")
	}
	return result.Inputs{Course: digest(s.Course), Adjustments: digest(s.AllAdjustments()...)}
}

// ReadCurrent returns a folder's results and settings. It refuses results that are
// older than the instructor's files.
func ReadCurrent(dir string) (result.Run, Settings, error) {
	run, err := ReadResults(dir)
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%s holds no results: grade the class first, or name its folder with --out", dir)
	}
	if err != nil {
		return run, Settings{}, err
	}
	saved, err := ReadSettings(dir)
	now := saved.Inputs()
	for _, file := range []struct{ path, then, now string }{
		{saved.Course, run.Inputs.Course, now.Course},
		{strings.Join(saved.AllAdjustments(), " or "), run.Inputs.Adjustments, now.Adjustments},
	} {
		if file.then != "" && file.now != "" && file.then != file.now {
			err = fmt.Errorf("%s has changed since the class was graded: grade it again first, which runs only new code", file.path)
		}
	}
	return run, saved, err
}
