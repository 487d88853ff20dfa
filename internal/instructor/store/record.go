package store

import (
	"errors"
	"io/fs"
	"os"

	"hanoikit/grader/result"
)

// A Record is the outcome of running one set of files, before points are put on it.
type Record struct {
	result.Provenance
	result.Repairs
	Notes  []string       `json:"notes"`
	Checks []result.Check `json:"checks"`
}

// Record returns the record under a key. A damaged one is as good as none.
func (s *Store) Record(key string) (Record, bool) {
	record, err := readJSON[Record](s.path(records + "/" + key + ".json"))
	return record, err == nil
}

// WriteRecord saves a record.
func (s *Store) WriteRecord(key string, record Record) error {
	return writeJSON(s, records+"/"+key+".json", record)
}

// Absorb copies in another folder's records and sources.
func (s *Store) Absorb(dir string) error {
	other := os.DirFS(dir)
	for _, folder := range []string{records, Sources} {
		err := fs.WalkDir(other, folder, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.Type().IsRegular() {
				return err
			}
			data, err := fs.ReadFile(other, name)
			if err != nil {
				return err
			}
			return s.Write(name, data)
		})
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
