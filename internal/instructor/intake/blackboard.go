package intake

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"hanoikit/grader/plain"
)

var (
	// The word before the time, and the receipt's labels, are in the site's language.
	blackboardName    = regexp.MustCompile(`^(.+_.+?)_[^_\d]+_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$`)
	blackboardReceipt = regexp.MustCompile(`(?m)^[^:\n]+: *(.*) \(([^()\n]+)\)\s*$`)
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
		stems[match[1]] = true
		if match[3] != "" || c.entries[0].skipped != "" {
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
		p := piece{Handin: Handin{ID: id, Kind: Login, Name: names[id], Submitted: submitted, Zoneless: true}}
		if match[3] != "" {
			p.entries = contents(c, match[3])
		}
		return p, err == nil
	})(top)
}
