package store

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"hanoikit/grader/result"
)

// results.json is read and written a submission at a time: for a large class, its text is hundreds of megabytes.

// Begin notes that a run is about to change what people read. Until it writes its results, the old ones are out of date.
func (s *Store) Begin() error { return s.Write(unfinished, nil) }

// ReadResults reads the results in a folder, which need not be locked. It refuses them if a later run has begun.
func ReadResults(dir string) (result.Run, error) {
	run, err := readResults(dir, func(*result.Submission) {})
	if err == nil && (&Store{Dir: dir}).has(unfinished) {
		err = fmt.Errorf("the last run into %s has not finished, so its marks may be old: run that command again first", dir)
	}
	return run, err
}

// ReadMarks reads the last results that were finished, without the checks and the written answers, which are nearly all of it.
func ReadMarks(dir string) (result.Run, error) {
	return readResults(dir, func(s *result.Submission) { s.Checks, s.Answers = nil, nil })
}

func readResults(dir string, trim func(*result.Submission)) (run result.Run, err error) {
	path := filepath.Join(dir, Results)
	file, err := os.Open(path)
	if err != nil {
		return run, err
	}
	defer func() { _ = file.Close() }() // it was only read
	switch err := decodeRun(json.NewDecoder(file), &run, trim); {
	case err != nil:
		return run, damaged(path, err)
	case run.Format != result.Format:
		return run, fmt.Errorf("%s is in format %d, and this grade reads format %d: use the grade that wrote it", path, run.Format, result.Format)
	default:
		return run, nil
	}
}

func decodeRun(decoder *json.Decoder, run *result.Run, trim func(*result.Submission)) error {
	rest := map[string]json.RawMessage{}
	_, err := decoder.Token()
	for err == nil && decoder.More() {
		var key json.Token
		var value json.RawMessage
		if key, err = decoder.Token(); err == nil && key == "submissions" {
			run.Submissions, err = decodeSubmissions(decoder, trim)
		} else if err == nil {
			err = decoder.Decode(&value)
			rest[fmt.Sprint(key)] = value
		}
	}
	if err != nil {
		return err
	}
	_, endErr := decoder.Token()
	text, err := json.Marshal(rest)
	return errors.Join(endErr, err, json.Unmarshal(text, run))
}

func decodeSubmissions(decoder *json.Decoder, trim func(*result.Submission)) ([]result.Submission, error) {
	all := []result.Submission{}
	if opening, err := decoder.Token(); err != nil || opening == nil {
		return nil, err
	}
	for decoder.More() {
		var s result.Submission
		if err := decoder.Decode(&s); err != nil {
			return nil, err
		}
		if s.Mark == nil { // as from grade check
			s.Mark = &result.Mark{OutOf: float64(s.Max)}
		}
		trim(&s)
		all = append(all, s)
	}
	_, err := decoder.Token()
	return all, err
}

// WriteResults writes results.json, which finishes a run.
func (s *Store) WriteResults(run result.Run) error {
	submissions := run.Submissions
	run.Submissions = []result.Submission{} // which is the last field
	head, err := json.MarshalIndent(run, "", " ")
	if err != nil {
		return err
	}
	err = s.replace(Results, func(file io.Writer) error {
		out, separator := bufio.NewWriter(file), ""
		_, _ = out.Write(bytes.TrimSuffix(head, []byte("]\n}"))) // Flush reports any error
		for _, submission := range submissions {
			text, err := json.MarshalIndent(submission, "  ", " ")
			if err != nil {
				return err
			}
			_, _ = fmt.Fprintf(out, "%s\n  %s", separator, text)
			separator = ","
		}
		_, _ = out.WriteString("\n ]\n}\n")
		return out.Flush()
	})
	if err != nil {
		return err
	}
	return s.Remove(unfinished)
}
