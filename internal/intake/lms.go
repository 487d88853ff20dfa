package intake

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"hanoikit/grader/plain"
)

// A piece is one child of a download, as its name describes it.
type piece struct {
	Handin
	entries []entry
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

// recognise reads a download by the first layout that fits most of it.
func recognise(top []child) (source string, handins []Handin, err error) {
	for _, l := range layouts {
		pieces, rest, err := l.read(top)
		if err != nil {
			return "", nil, err
		}
		rest = slices.DeleteFunc(rest, func(c child) bool { return c.name == "index.html" }) // the download's own
		if len(pieces) > 0 && len(pieces) >= len(rest) {
			return l.name, assemble(pieces, rest), nil
		}
	}
	return "", nil, nil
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
	if len(p.Aliases) > 0 {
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
			p.ID = p.who()
		}
		byID[p.ID] = append(byID[p.ID], p)
	}
	var handins []Handin
	for _, stray := range byName(rest) {
		for byID[stray.ID] != nil {
			stray.ID += "+"
		}
		handins = append(handins, stray)
	}
	for _, own := range byID {
		h := slices.MaxFunc(own, func(a, b piece) int { return a.Submitted.Compare(b.Submitted) }).Handin
		var entries []entry
		earlier := map[int64][]entry{}
		for _, p := range own {
			if !p.Submitted.Equal(h.Submitted) {
				earlier[p.Submitted.UnixNano()] = append(earlier[p.Submitted.UnixNano()], p.entries...)
				continue
			}
			entries, h.Name = append(entries, p.entries...), cmp.Or(h.Name, p.Name)
			if p.Late != nil && *p.Late {
				h.Late = p.Late
			}
		}
		if len(earlier) > 0 {
			h.notes = append(h.notes, fmt.Sprintf("The latest attempt was graded; there is also %s.", plain.Count(len(earlier), "earlier attempt")))
		}
		for _, at := range slices.Sorted(maps.Keys(earlier)) {
			h.earlier = append(h.earlier, earlier[at])
		}
		h.versions = [][]entry{entries}
		handins = append(handins, h)
	}
	return handins
}

// contents returns what a child holds, a file being called by its original name.
func contents(c child, original string) []entry {
	entries := slices.Clone(c.entries)
	if !c.isFolder {
		entries[0].path = cmp.Or(original, c.name)
	}
	return entries
}
