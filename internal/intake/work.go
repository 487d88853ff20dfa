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
	Files source.Files
	// Answers are the texts of answers.md and its like, the likeliest first.
	Answers []string
	// Attachments are the drawings and documents beside those, by name.
	Attachments source.Files
	Notes       []string
	// Doubts are the notes about work that was left out, which a person should read.
	Doubts []string
	// Problem, if set, is why a person must look before there can be a score.
	Problem string
}

// Read finds the work in a hand-in. An error is a fault of ours.
func (h Handin) Read() (work Work, err error) {
	for i, version := range h.versions {
		other, err := h.read(version)
		if err != nil {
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
	if len(h.earlier) == 0 || work.Problem != "" {
		return work, nil
	}
	doubts, err := h.earlierOnly(work.Files)
	work.Notes, work.Doubts = append(work.Notes, doubts...), append(work.Doubts, doubts...)
	return work, err
}

func (h Handin) read(entries []entry) (Work, error) {
	r := reading{exercises: h.exercises, allowed: studentLimits, textLeft: maxText, notes: slices.Clone(h.notes), attachments: source.Files{}}
	defer r.spool.close()
	return r.read(entries)
}

// earlierOnly points out exercises that only an earlier attempt has. Some systems
// make an attempt of every upload, so the student may have meant them together.
func (h Handin) earlierOnly(graded source.Files) (doubts []string, err error) {
	lacking := unworked(graded, h.exercises)
	for _, attempt := range h.earlier {
		if len(lacking) == 0 {
			break
		}
		earlier, err := h.read(attempt)
		if err != nil {
			return nil, err
		}
		stillLacking := unworked(earlier.Files, lacking)
		for _, exercise := range lacking {
			if !slices.Contains(stillLacking, exercise) {
				doubts = append(doubts, "Only an earlier attempt has work on "+exercise+", and it was not graded.")
			}
		}
		lacking = stillLacking
	}
	return doubts, nil
}

// unworked returns those of the exercises that files lack, or hold only as stubs.
func unworked(files source.Files, exercises []string) []string {
	return slices.DeleteFunc(slices.Clone(exercises), func(exercise string) bool {
		for name, text := range files.Of(exercise) {
			if !untouched([]file{{name: name, text: text}}) {
				return true
			}
		}
		return false
	})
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
	attachments   source.Files
	notes, doubts []string
}

func (r *reading) note(format string, args ...any) { r.notes = withNote(r.notes, format, args...) }

// doubt notes that something which may be work was left out.
func (r *reading) doubt(format string, args ...any) {
	r.note(format, args...)
	r.doubts = withNote(r.doubts, format, args...)
}

func withNote(notes []string, format string, args ...any) []string {
	text := plain.Cut(plain.Line(fmt.Sprintf(format, args...)), 400)
	if len(notes) >= maxNotes || slices.Contains(notes, text) {
		return notes
	}
	return append(notes, text)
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
	lacks := func(exercise string) bool { return len(files.Of(exercise)) == 0 }
	problem := ""
	switch {
	case errors.As(err, new(refusal)):
		problem = "The hand-in was refused: " + err.Error() + ". Ask for the zip that lab submit writes."
	case err != nil:
		problem = err.Error()
	case len(r.unopened) > 0 && (slices.ContainsFunc(r.exercises, lacks) || len(unworked(files, r.exercises)) == len(r.exercises)):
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
		r.doubt("%s.", why)
	}
	answers := r.writtenAnswers()
	return Work{Files: files, Answers: answers, Attachments: r.attachments, Notes: r.notes, Doubts: r.doubts}, nil
}
