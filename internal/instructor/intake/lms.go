package intake

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"hanoikit/grader/plain"
)

// A piece is one child of a download, as its name describes it.
type piece struct {
	Handin
	entries []entry
	attempt string // its time as written, which may not be readable
}

// A layout reads the children of one LMS's download. It returns a piece for each
// name that it knows, and the rest.
type layout struct {
	name string
	read func(top []child) (pieces []piece, rest []child, err error)
}

var layouts = []layout{
	{"Gradescope", readGradescope},
	{"Moodle", each(readMoodle)},
	{"Blackboard", readBlackboard},
	{"Brightspace", each(readBrightspace)},
	{"Canvas", readCanvas},
}

// recognise reads a download by the layout that fits the most of it. The rest may be
// more than that only if it is work that was added: folders and archives.
func recognise(top []child, exercises []string) (source string, handins []Handin, err error) {
	most := 0
	for _, l := range layouts {
		pieces, rest, err := l.read(top)
		if err != nil {
			return "", nil, err
		}
		rest = slices.DeleteFunc(rest, func(c child) bool { return c.name == "index.html" }) // the download's own
		others := slices.DeleteFunc(slices.Clone(rest), isPaperwork)
		isSure := !slices.ContainsFunc(pieces, func(p piece) bool { return p.Kind == User && p.entries[0].upload < 1000 })
		if len(pieces) > most && (len(pieces) >= len(others) || isSure && areHandins(others, exercises)) {
			source, handins, most = l.name, assemble(pieces, rest), len(pieces)
		}
	}
	return source, handins, nil
}

func each(read func(child) (piece, bool)) func([]child) ([]piece, []child, error) {
	return func(top []child) (pieces []piece, rest []child, _ error) {
		for _, c := range top {
			if p, ok := read(c); ok {
				pieces = append(pieces, p)
			} else {
				rest = append(rest, c)
			}
		}
		return pieces, rest, nil
	}
}

// who tells apart people who have one id: by e-mail address, or else by name.
func (p piece) who() string {
	if p.AliasKind == Email {
		return p.Aliases[0]
	}
	return p.ID + " " + p.Name
}

// sharedIDs returns the ids that more than one person has, such as "N/A".
func sharedIDs(pieces []piece) map[string]bool {
	owners, shared := map[string]string{}, map[string]bool{}
	for _, p := range pieces {
		if owner, known := owners[p.ID]; known && owner != p.who() {
			shared[p.ID] = true
		}
		owners[p.ID] = p.who()
	}
	return shared
}

// assemble joins the pieces of each student's latest attempt.
func assemble(pieces []piece, rest []child) []Handin {
	byID := map[string][]piece{}
	shared := sharedIDs(pieces)
	for _, p := range pieces {
		if shared[p.ID] {
			p.ID, p.Kind = p.who(), cmp.Or(p.AliasKind, Private)
		}
		byID[p.ID] = append(byID[p.ID], p)
	}
	var handins []Handin
	for _, stray := range byName(rest) {
		if kind := pieces[0].Kind; isNumber(stray.ID) && (kind == User || kind == Participant) { // work that was added, under the download's id
			stray.Kind = kind
		}
		for byID[stray.ID] != nil {
			stray.ID += "+"
		}
		handins = append(handins, stray)
	}
	for _, own := range byID {
		handins = append(handins, latest(own))
	}
	return handins
}

// latest joins the pieces of a student's latest attempt. If their times cannot be read,
// each attempt is a version, and a person must choose.
func latest(own []piece) Handin {
	slices.SortStableFunc(own, func(a, b piece) int {
		return cmp.Or(b.Submitted.Compare(a.Submitted), cmp.Compare(b.attempt, a.attempt))
	})
	h := own[0].Handin
	attempts := [][]entry{nil}
	for i, p := range own {
		if i > 0 && (!p.Submitted.Equal(own[i-1].Submitted) || p.attempt != own[i-1].attempt) {
			attempts = append(attempts, nil)
		}
		attempts[len(attempts)-1] = append(attempts[len(attempts)-1], p.entries...)
		if h.Upload == "" || strings.HasSuffix(strings.ToLower(p.Upload), ".zip") {
			h.Upload = p.Upload
		}
		if h.Name = cmp.Or(h.Name, p.Name); p.Late != nil && *p.Late {
			h.Late = p.Late
		}
	}
	if own[len(own)-1].Submitted.IsZero() {
		h.versions, h.Submitted = attempts, time.Time{}
		return h
	}
	if h.versions, h.earlier = attempts[:1], attempts[1:]; len(h.earlier) > 0 {
		h.notes = append(h.notes, fmt.Sprintf("The latest attempt was graded; there is also %s.", plain.Count(len(h.earlier), "earlier attempt")))
	}
	return h
}

// contents returns what a child holds, a file being called by its original name.
func contents(c child, original string) []entry {
	entries := slices.Clone(c.entries)
	if !c.isFolder {
		entries[0].path = cmp.Or(original, c.name)
	}
	return entries
}
