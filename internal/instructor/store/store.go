// Package store is the --out folder. Every file in it is written whole or not at
// all, and one run at a time may write there.
package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/gofrs/flock"
	"github.com/rogpeppe/go-internal/robustio"

	"hanoikit/grader/report"
)

// Files of the folder.
const (
	Results  = "results.json"
	Grades   = "grades.csv"
	Index    = "index.html"
	Marking  = "marking.html"
	Edited   = "edited"   // code that a person changed in Sources
	Compare  = "compare"  // code that students could have copied
	Feedback = "feedback" // a page for each student
	Sources  = "sources"  // a folder for each student
	settings = "state/settings.json"
	lockFile = "state/lock"
	// unfinished is there while the other files may be newer than Results.
	unfinished = "state/unfinished"
	records    = "state/records"
	scratch    = "state/tmp"
)

const fenceText = "// This file keeps the students' code out of any Go module around it.\nmodule sources\n"

// A Store is a locked --out folder. It must be closed.
type Store struct {
	Dir  string
	lock *flock.Flock
}

// Open creates the folder if need be, and locks it. The system lifts the lock when
// the process ends, however it ends.
func Open(dir string) (*Store, error) {
	s := &Store{Dir: dir}
	for _, name := range []string{Sources, Feedback, Grades, Index, Marking, Edited, Compare, scratch} {
		if s.has(name) && !Exists(dir) {
			return nil, fmt.Errorf("%s is not from an earlier run, and would be written over: choose another --out", s.path(name))
		}
	}
	if err := os.MkdirAll(s.path(records), 0o755); err != nil {
		return nil, fmt.Errorf("the results cannot be written (choose another --out): %w", err)
	}
	s.lock = flock.New(s.path(lockFile), flock.SetPermissions(0o644))
	if locked, err := s.lock.TryLock(); err != nil {
		return nil, fmt.Errorf("%s cannot be locked (choose an --out that can be written, on a local disk): %w", dir, err)
	} else if !locked {
		return nil, fmt.Errorf("another run is writing to %s: wait for it, or choose another --out", dir)
	}
	s.clearScratch()
	if err := errors.Join(os.MkdirAll(s.path(scratch), 0o755), s.Fence(Sources)); err != nil {
		return nil, errors.Join(err, s.lock.Close())
	}
	return s, nil
}

// Fence keeps the code in a folder out of any module around it.
func (s *Store) Fence(folder string) error { return s.Write(folder+"/go.mod", []byte(fenceText)) }

// Exists reports whether a run has written to a folder.
func Exists(dir string) bool {
	s := &Store{Dir: dir}
	return slices.ContainsFunc([]string{records, settings, Results}, s.has)
}

func (s *Store) has(name string) bool {
	_, err := os.Lstat(s.path(name))
	return err == nil
}

// Close unlocks the folder.
func (s *Store) Close() error {
	s.clearScratch()
	return s.lock.Close()
}

// clearScratch removes half-written files. Any that stay do no harm, and the next run tries again.
func (s *Store) clearScratch() { _ = robustio.RemoveAll(s.path(scratch)) }

func (s *Store) path(name string) string { return filepath.Join(s.Dir, filepath.FromSlash(name)) }

// Write replaces a file, unless it holds data already.
func (s *Store) Write(name string, data []byte) error {
	if old, err := os.ReadFile(s.path(name)); err == nil && bytes.Equal(old, data) {
		return nil
	}
	return s.replace(name, func(file io.Writer) error {
		_, err := file.Write(data)
		return err
	})
}

func (s *Store) replace(name string, write func(io.Writer) error) (err error) {
	defer func() {
		if err != nil {
			err = fmt.Errorf("%s could not be written; earlier results are whole, and the same command will finish the rest: %w", s.path(name), err)
		}
	}()
	if err := os.MkdirAll(filepath.Dir(s.path(name)), 0o755); err != nil {
		return err
	}
	file, err := os.CreateTemp(s.path(scratch), "")
	if err != nil {
		return err
	}
	err = write(file)
	if name == Results || name == settings { // the rest can be made again
		err = errors.Join(err, file.Sync())
	}
	if err = errors.Join(err, file.Close(), os.Chmod(file.Name(), 0o644)); err != nil {
		return err
	}
	return robustio.Rename(file.Name(), s.path(name))
}

// Remove removes a file or a folder of the store's.
func (s *Store) Remove(name string) error {
	if !filepath.IsLocal(name) {
		return fmt.Errorf("%q is not in %s", name, s.Dir)
	}
	return robustio.RemoveAll(s.path(name))
}

func writeJSON[Document any](s *Store, name string, document Document) error {
	var text bytes.Buffer
	if err := report.WriteJSON(&text, document); err != nil {
		return err
	}
	return s.Write(name, text.Bytes())
}

func readJSON[Document any](path string) (document Document, err error) {
	data, err := os.ReadFile(path)
	if err == nil {
		if err = json.Unmarshal(data, &document); err != nil {
			err = damaged(path, err)
		}
	}
	return document, err
}

func damaged(path string, err error) error {
	return fmt.Errorf("%s is damaged (move it away, and grade again with every flag of the first run): %w", path, err)
}
