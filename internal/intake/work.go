package intake

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"hanoikit/grader/plain"
	"hanoikit/grader/source"
)

const maxNotes = 12

// Work is the code and the written answers found in a hand-in.
type Work struct {
	Files   source.Files
	Answers string // the text of answers.md
	Notes   []string
	// Problem, if set, is why a person must look before there can be a score.
	Problem string
}

// Read finds the work in a hand-in. An error is a fault of ours.
func (h Handin) Read() (work Work, err error) {
	for i, version := range h.versions {
		r := reading{exercises: h.exercises, allowed: studentLimits, textLeft: maxText, notes: slices.Clone(h.notes)}
		other, err := r.read(version)
		if err = errors.Join(err, r.spool.close()); err != nil {
			return Work{}, err
		}
		switch {
		case i == 0 || len(work.Files) == 0 && len(other.Files) > 0 && strings.HasPrefix(work.Problem, noCode):
			work = other
		case strings.HasPrefix(other.Problem, noCode):
		case other.Problem != "" || !maps.EqualFunc(work.Files, other.Files, bytes.Equal):
			return Work{Problem: "Two entries of the class have this id, and they differ. Remove the one that should not count."}, nil
		}
	}
	return work, nil
}

// A file is a Go file or an answers.md, read and decoded.
type file struct {
	path     string // within the hand-in, through any archives
	name     string // tidied to end in .go
	text     []byte
	encoding plain.Encoding
	tooLarge bool
	upload   int64
}

// replaces reports whether f came in a later upload of the same name as other did.
// Uploads of different names may have been sent together, in any order.
func (f file) replaces(other file) bool {
	uploaded := func(f file) string {
		top, _, _ := strings.Cut(f.path, "/")
		return original(withoutEnding(top))
	}
	return f.upload > other.upload && uploaded(f) == uploaded(other)
}

// A reading is the search of one hand-in.
type reading struct {
	exercises []string
	allowed   limits
	textLeft  int64
	spool     spool

	code, answers []file
	others        []string // the names of everything else
	unopened      []string // why something that might hold code was not read
	notes         []string
}

func (r *reading) note(format string, args ...any) {
	if text := plain.Cut(plain.Line(fmt.Sprintf(format, args...)), 400); len(r.notes) < maxNotes && !slices.Contains(r.notes, text) {
		r.notes = append(r.notes, text)
	}
}

const noCode = "No Go file of any exercise was found"

func (r *reading) read(entries []entry) (Work, error) {
	var err error
	for _, e := range entries {
		if err = r.allowed.take(e.size); err != nil {
			break
		}
	}
	if err == nil {
		err = r.gather(entries, 0)
	}
	var files source.Files
	if err == nil {
		files, err = r.place()
	}
	if errors.As(err, new(ourFault)) {
		return Work{}, err
	}
	problem := ""
	switch {
	case errors.As(err, new(refusal)):
		problem = "The hand-in was refused: " + err.Error() + ". Ask for the zip that lab submit writes."
	case err != nil:
		problem = err.Error()
	case len(r.unopened) > 0 && slices.ContainsFunc(r.exercises, func(name string) bool { return len(files.Of(name)) == 0 }):
		problem = r.unopened[0] + ". Ask for the zip that lab submit writes."
	case len(files) == 0 && len(r.others) == 0:
		problem = noCode + ": the hand-in is empty."
	case len(files) == 0:
		problem = fmt.Sprintf("%s. The hand-in holds %s.", noCode, strings.Join(r.others[:min(len(r.others), 5)], ", "))
	}
	if problem != "" {
		return Work{Notes: r.notes, Problem: plain.Cut(plain.Line(problem), 600)}, nil
	}
	for _, why := range r.unopened {
		r.note("%s.", why)
	}
	return Work{Files: files, Answers: r.writtenAnswers(), Notes: r.notes}, nil
}

// writtenAnswers returns the latest upload's shallowest answers.md.
func (r *reading) writtenAnswers() string {
	if len(r.answers) == 0 {
		return ""
	}
	chosen := slices.MinFunc(r.answers, func(a, b file) int {
		if a.upload != b.upload {
			return int(b.upload - a.upload)
		}
		return strings.Count(a.path, "/") - strings.Count(b.path, "/")
	})
	if chosen.tooLarge {
		r.note("%s is larger than %d MiB, and was not read.", chosen.path, maxFile>>20)
	}
	return string(chosen.text)
}
