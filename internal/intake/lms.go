package intake

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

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

// assemble joins the pieces of each student's latest attempt.
func assemble(pieces []piece, rest []child) []Handin {
	byID := map[string][]piece{}
	for _, p := range pieces {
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
		earlier := map[int64]bool{}
		for _, p := range own {
			if !p.Submitted.Equal(h.Submitted) {
				earlier[p.Submitted.UnixNano()] = true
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

var moodleName = regexp.MustCompile(`^(.+?)_(\d+)_assignsubmission_[a-z]+_?(.*)$`)

func readMoodle(c child) (piece, bool) {
	match := moodleName.FindStringSubmatch(c.name)
	if match == nil {
		return piece{}, false
	}
	return piece{Handin{ID: match[2], Name: match[1]}, contents(c, match[3])}, true
}

var brightspaceName = regexp.MustCompile(`^(\d+)-\d+ - (.+?) - ([A-Z][a-z]{2})[a-z]*\.? (\d+, \d{4}) (\d\d?)[:_]?(\d\d)[\s\x{202f}]?([AP]M)(?: - (.+))?$`)

func readBrightspace(c child) (piece, bool) {
	match := brightspaceName.FindStringSubmatch(c.name)
	if match == nil {
		return piece{}, false
	}
	submitted, err := time.Parse("Jan 2, 2006 3:04 PM", fmt.Sprintf("%s %s %s:%s %s", match[3], match[4], match[5], match[6], match[7]))
	return piece{Handin{ID: match[1], Name: match[2], Submitted: submitted, Zoneless: true}, contents(c, match[8])}, err == nil
}

var (
	blackboardName    = regexp.MustCompile(`^(.+_.+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$`)
	blackboardReceipt = regexp.MustCompile(`(?m)^Name: *(.*) \(([^()\n]+)\)\s*$`)
)

func readBlackboard(top []child) ([]piece, []child, error) {
	// Both the assignment's title and a username may hold underscores. The title
	// is what a receipt leaves of its name, or else what all the names share.
	title, names := "", map[string]string{}
	stems := map[string]bool{}
	for _, c := range top {
		match := blackboardName.FindStringSubmatch(c.name)
		if match == nil || c.isFolder {
			continue
		}
		if stems[match[1]] = true; match[3] != "" || c.entries[0].skipped != "" {
			continue
		}
		data, _ := c.entries[0].read(4096) // a receipt only adds a name
		text, _ := plain.Decode(data)
		if who := blackboardReceipt.FindStringSubmatch(text); who != nil && strings.HasSuffix(match[1], "_"+who[2]) {
			title, names[who[2]] = strings.TrimSuffix(match[1], who[2]), who[1]
		}
	}
	if sorted := slices.Sorted(maps.Keys(stems)); title == "" && len(sorted) > 0 {
		for title = sorted[0]; !strings.HasSuffix(title, "_") && title != "" || !strings.HasPrefix(sorted[len(sorted)-1], title); {
			title = title[:len(title)-1]
		}
	}
	return each(func(c child) (piece, bool) {
		match := blackboardName.FindStringSubmatch(c.name)
		if match == nil || c.isFolder {
			return piece{}, false
		}
		id := cmp.Or(strings.TrimPrefix(match[1], title), match[1])
		submitted, err := time.Parse("2006-01-02-15-04-05", match[2])
		p := piece{Handin: Handin{ID: id, Name: names[id], Submitted: submitted, Zoneless: true}}
		if match[3] != "" {
			p.entries = contents(c, match[3])
		}
		return p, err == nil
	})(top)
}
