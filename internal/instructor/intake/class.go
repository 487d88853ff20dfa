// Package intake finds each student's work in whatever was handed in: folders,
// archives, clones, and the downloads of learning management systems.
//
// It only reads. Where it mends something it leaves a note, and where it would
// have to guess it asks for a person instead.
package intake

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// A Handin is what one student handed in.
type Handin struct {
	ID, Name  string
	Kind      Kind     // of ID
	Aliases   []string // other ids that the LMS gave
	AliasKind Kind
	Group     string // names a hand-in that several students share
	// Submitted is zero unless the LMS gave a time. If Zoneless is set, it is a
	// reading of a clock in the course's zone, held as UTC.
	Submitted time.Time
	Zoneless  bool
	// Late is the LMS's own verdict, if it gave one.
	Late *bool

	// Commit is the one that a clone has checked out, and Upload the name under which Canvas takes feedback.
	Commit, Upload string

	from   string // the path of the class
	layers []Handin
	notes  []string
	// versions are the entries with this id. There are several if, say, a folder
	// stands beside a zip of the same name.
	versions  [][]entry
	earlier   [][]entry // the attempts before the one that counts
	exercises []string
}

// A Class is the hand-ins in a folder or an archive. It must be closed.
type Class struct {
	Source  string // the LMS that was recognised, if any
	Handins []Handin
	Ignored []string // sheets and the like that stand among the hand-ins

	archive *os.File
	spool   spool
}

// Close releases the class's files.
func (c *Class) Close() error {
	if c.archive == nil {
		return nil
	}
	c.spool.close()
	return c.archive.Close()
}

// Open lists the hand-ins at a path, by id. The files named in ignore are the
// instructor's own, and no part of the class.
func Open(at string, exercises []string, ignore ...string) (*Class, error) {
	c := &Class{}
	id, entries, err := c.list(at, ignore)
	if err != nil {
		return nil, errors.Join(err, c.Close())
	}
	top, dir := children(entries), at
	for len(top) == 1 && top[0].isFolder && c.isWrapper(top[0], exercises) {
		dir, entries, top = filepath.Join(dir, top[0].name), top[0].entries, children(top[0].entries)
	}
	c.Source, c.Handins, err = recognise(top, exercises)
	if crowd := crowdOf(top, exercises); c.Source == "" && crowd != nil {
		err = fmt.Errorf("%s looks like several people's work, in a layout that is not known: it holds %s side by side. "+
			"Put each student's files in a folder named by their id, or use grade check if all this is one student's", at, strings.Join(crowd, " and "))
	}
	switch {
	case err != nil:
		return nil, errors.Join(err, c.Close())
	case c.Source != "":
	case hasStrayExercises(top, exercises):
		err = fmt.Errorf("%s has a folder exercises beside other students' work: move it into a folder named by its student's id, "+
			"or use grade check if all this is one student's", at)
		return nil, errors.Join(err, c.Close())
	case isOneSubmission(entries, exercises) || c.archive == nil && len(entries) == 1 && entries[0].path == filepath.Base(at):
		c.Handins = []Handin{{ID: id, Commit: commitOf(dir), versions: [][]entry{entries}}}
	default:
		c.Handins = byName(top)
	}
	paperwork := map[string]bool{}
	for _, other := range top {
		paperwork[other.name] = isPaperwork(other)
	}
	c.Handins = slices.DeleteFunc(c.Handins, func(h Handin) bool {
		isIgnored := h.Kind == Unknown && paperwork[h.ID]
		if isIgnored {
			c.Ignored = append(c.Ignored, h.ID)
		}
		return isIgnored
	})
	if slices.Sort(c.Ignored); len(c.Handins) == 0 {
		return nil, errors.Join(fmt.Errorf("%s is empty: it should hold a folder or an archive for each student", at), c.Close())
	}
	for i := range c.Handins {
		h := &c.Handins[i]
		h.exercises, h.from, h.Commit = exercises, at, cmp.Or(h.Commit, commitOf(filepath.Join(dir, h.ID)))
	}
	slices.SortFunc(c.Handins, func(a, b Handin) int { return cmp.Compare(a.ID, b.ID) })
	return c, nil
}

// One returns all that is at a path as one student's hand-in.
func One(at string, exercises []string) (Handin, error) {
	id, entries, err := listPath(at, nil)
	return Handin{ID: id, versions: [][]entry{entries}, exercises: exercises}, err
}

// listPath lists a folder, or returns a file as a list of one.
func listPath(at string, ignore []string) (id string, entries []entry, err error) {
	full, err := resolve(at)
	if err != nil {
		return "", nil, fmt.Errorf("%s cannot be opened (%w): name a folder of submissions, an archive, or an LMS's download", at, errors.Unwrap(err))
	}
	info, err := os.Stat(full)
	if err != nil {
		return "", nil, err
	}
	if !info.IsDir() {
		name := filepath.Base(at)
		return withoutEnding(name), []entry{{path: name, size: info.Size(), open: func() (io.ReadCloser, error) { return os.Open(full) }}}, nil
	}
	var ignored []string
	for _, other := range ignore {
		if other, err := resolve(other); err == nil {
			ignored = append(ignored, other)
		}
	}
	entries, err = listFolder(full, ignored)
	return filepath.Base(full), entries, err
}

func resolve(at string) (string, error) {
	full, err := filepath.Abs(at)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(full)
}

// list is listPath, but it looks inside an archive.
func (c *Class) list(at string, ignore []string) (id string, entries []entry, err error) {
	id, entries, err = listPath(at, ignore)
	info, statErr := os.Stat(at)
	if err != nil || statErr != nil || info.IsDir() || !archiveEnding.MatchString(at) {
		return id, entries, err
	}
	if c.archive, err = os.Open(at); err != nil {
		return "", nil, err
	}
	allowed := classLimits
	if entries, err = listArchive(io.NewSectionReader(c.archive, 0, info.Size()), &allowed, &c.spool); err != nil {
		return "", nil, fmt.Errorf("%s cannot be unpacked (%w): download it again, or unpack it yourself", at, err)
	}
	return id, entries, nil
}

// byName makes a hand-in of each child.
func byName(top []child) []Handin {
	handins := map[string]Handin{}
	for _, c := range top {
		id := c.name
		if !c.isFolder {
			id = withoutEnding(id)
		}
		if id != ".." {
			handins[id] = Handin{ID: id, versions: append(handins[id].versions, c.entries)}
		}
	}
	return slices.Collect(maps.Values(handins))
}
