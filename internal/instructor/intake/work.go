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
	"hanoikit/internal/instructor/answers"
)

const maxNotes = 12

// Work is the code and the written answers found in a hand-in.
type Work struct {
	Files source.Files
	Writings
	Notes []string
	// Doubts are the notes about work that was left out, which a person should read.
	Doubts []string
	// Problem, if set, is why a person must look before there can be a score.
	Problem string
}

// Read finds the work in a hand-in. An error is a fault of ours.
func (h Handin) Read() (work Work, err error) {
	differ := false
	for i, version := range h.versions {
		other, err := h.read(version)
		if err != nil {
			return Work{}, err
		}
		switch {
		case i == 0 || len(work.Files) == 0 && len(other.Files) > 0 && strings.HasPrefix(work.Problem, noCode):
			work, other = other, work
		case strings.HasPrefix(other.Problem, noCode):
		default:
			differ = differ || other.Problem != "" || !maps.EqualFunc(work.Files, other.Files, bytes.Equal)
		}
		work.absorb(other.Writings)
		work.Texts, work.Gaps = append(work.Texts, other.Texts...), append(work.Gaps, other.Gaps...)
	}
	if differ {
		work = Work{Writings: work.Writings, Problem: "Two entries of the class have this id, and they differ. Remove the one that should not count."}
	}
	err = errors.Join(h.addEarlier(&work), h.addLayers(&work))
	return work, err
}

func (h Handin) read(entries []entry) (Work, error) {
	r := reading{exercises: h.exercises, allowed: studentLimits, textLeft: maxText, notes: slices.Clone(h.notes)}
	defer r.spool.close()
	return r.read(entries)
}

// addEarlier keeps what was written in earlier attempts, and points out work that only
// they have. Some systems make an attempt of every upload, so the student may have meant them together.
func (h Handin) addEarlier(work *Work) error {
	lacking := unworked(work.Files, h.exercises)
	for _, attempt := range h.earlier {
		earlier, err := h.read(attempt)
		if err != nil {
			return err
		}
		work.absorb(earlier.Writings)
		for _, text := range earlier.Texts {
			if !slices.ContainsFunc(work.Texts, func(later answers.File) bool { return original(later.Name) == original(text.Name) }) {
				work.Texts = append(work.Texts, text)
				work.Notes = append(work.Notes, plain.Line(text.Name)+" is from an earlier attempt.")
			}
		}
		stillLacking := unworked(earlier.Files, lacking)
		for _, exercise := range lacking {
			if !slices.Contains(stillLacking, exercise) {
				doubt := "Only an earlier attempt has work on " + exercise + ", and it was not graded."
				work.Notes, work.Doubts = append(work.Notes, doubt), append(work.Doubts, doubt)
			}
		}
		lacking = stillLacking
	}
	return nil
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

// A file is a Go file, read and decoded.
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

	code          []file
	papers        []entry  // everything that is neither Go nor an archive
	others        []string // the names of all files
	unopened      []string // why something that might hold code was not read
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
		return Work{Writings: r.writings(), Notes: r.notes, Problem: plain.Cut(plain.Line(problem), 600)}, nil
	}
	for _, why := range r.unopened {
		r.doubt("%s.", why)
	}
	return Work{Files: files, Writings: r.writings(), Notes: r.notes, Doubts: r.doubts}, nil
}
