// Package gradebook turns scores into final marks with the instructor's roster and
// adjustments, and carries them into sheets. It never changes a file that it reads.
package gradebook

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"hanoikit/internal/instructor/intake"
)

// spellings are ever looser ways to compare ids.
var spellings = []func(string) string{func(id string) string { return id }, norm.NFC.String, loosely}

// loosely ignores case and, as spreadsheets do, the zeros before and behind a number.
func loosely(id string) string {
	if isNumber(id) {
		return "0" + strings.TrimLeft(strings.TrimSuffix(id, ".0"), "0")
	}
	return strings.ToLower(norm.NFC.String(id))
}

func isNumber(id string) bool {
	digits := strings.TrimSuffix(id, ".0")
	return digits != "" && strings.Trim(digits, "0123456789") == ""
}

// Columns that are no sheet's.
const (
	handedIn = "(hand-in)" // the id under which work came in
	alias    = "alias"     // any other id whose column is not known
)

// A list is people who may be on another list too.
type list []identity

// owners returns who has each id in one column.
func (l list) owners(c column, spell func(string) string) map[string][]int {
	owners := map[string][]int{}
	for person, ids := range l {
		for _, id := range ids[c] {
			if key := spell(id); !slices.Contains(owners[key], person) {
				owners[key] = append(owners[key], person)
			}
		}
	}
	return owners
}

// columns returns the columns in use, the best first.
func (l list) columns() []column {
	all := identity{}
	for _, ids := range l {
		maps.Copy(all, ids)
	}
	return slices.SortedFunc(maps.Keys(all), func(a, b column) int {
		return cmp.Or(slices.Index(idTitles, a.title)-slices.Index(idTitles, b.title), cmp.Compare(a.title, b.title), cmp.Compare(a.kind, b.kind))
	})
}

// A link is a column of each of two lists.
type link struct{ ours, theirs column }

func (l link) isOfOneKind() bool {
	return l.ours.kind != intake.Unknown && l.ours.kind == l.theirs.kind
}

// links returns the links through which two lists share ids, the strongest first.
func links(ours, theirs list) []link {
	var all []link
	shared := map[link]int{}
	for _, c := range ours.columns() {
		known := ours.owners(c, loosely)
		for _, other := range suitable(c, theirs.columns()) {
			l := link{c, other}
			for id := range theirs.owners(other, loosely) {
				shared[l] += min(len(known[id]), 1)
			}
			switch {
			case shared[l] > 0 && c == other:
				all = slices.Insert(all, 0, l) // it wins a tie
			case shared[l] > 0:
				all = append(all, l)
			}
		}
	}
	rank := func(l link) int {
		if l.isOfOneKind() {
			return math.MaxInt32
		}
		return shared[l]
	}
	slices.SortStableFunc(all, func(a, b link) int { return cmp.Or(rank(b)-rank(a), shared[b]-shared[a]) })
	return all
}

// match returns the index in theirs of each of ours, or -1, and the link that paired
// them. Stricter spellings and stronger links come first, and an id that fits several people pairs none.
func match(ours, theirs list) (pairs []int, through []link) {
	pairs, through = slices.Repeat([]int{-1}, len(ours)), make([]link, len(ours))
	all := links(ours, theirs)
	ours, theirs = slices.Clone(ours), slices.Clone(theirs) // whoever is paired is struck off
	for _, spell := range spellings {
		for rank, l := range all {
			// Numbers count only on a column's strongest link: one student's number in the LMS may be another's at the university.
			isBest := !slices.ContainsFunc(all[:rank], func(stronger link) bool { return stronger.ours == l.ours })
			here, there := ours.owners(l.ours, spell), theirs.owners(l.theirs, spell)
			for _, id := range slices.Sorted(maps.Keys(here)) {
				if len(here[id]) != 1 || len(there[id]) != 1 || isNumber(id) && !isBest {
					continue
				}
				if i, j := here[id][0], there[id][0]; ours[i] != nil && theirs[j] != nil && !contradict(ours[i], theirs[j], l, all[:rank]) {
					pairs[i], through[i], ours[i], theirs[j] = j, l, nil, nil
				}
			}
		}
	}
	return pairs, through
}

// contradict reports whether a number that two people share by a weak link is chance,
// because they differ on a stronger one.
func contradict(a, b identity, weak link, stronger []link) bool {
	return !weak.isOfOneKind() && isNumber(a[weak.ours][0]) && slices.ContainsFunc(stronger, func(l link) bool {
		return a[l.ours] != nil && b[l.theirs] != nil && loosely(a[l.ours][0]) != loosely(b[l.theirs][0])
	})
}
