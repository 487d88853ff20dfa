package store

import (
	"errors"
	"io/fs"
	"path/filepath"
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
