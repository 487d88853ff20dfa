package store

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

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
}

func (s *Settings) paths() []*string { return []*string{&s.Course, &s.Roster, &s.Adjustments} }

// ReadSettings returns a folder's settings, which are empty before its first run.
func ReadSettings(dir string) (Settings, error) {
	saved, err := readJSON[Settings](filepath.Join(dir, settings))
	if errors.Is(err, fs.ErrNotExist) {
		if run, err := ReadResults(dir); err == nil {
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
	digest := func(path string) string {
		data, err := os.ReadFile(path)
		if err != nil {
			return ""
		}
		return fmt.Sprintf("%x", sha256.Sum256(data))[:24]
	}
	return result.Inputs{Course: digest(s.Course), Adjustments: digest(s.Adjustments)}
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
		{saved.Adjustments, run.Inputs.Adjustments, now.Adjustments},
	} {
		if file.then != "" && file.now != "" && file.then != file.now {
			err = fmt.Errorf("%s has changed since the class was graded: grade it again first, which runs only new code", file.path)
		}
	}
	return run, saved, err
}
