// Package gradebook turns scores into final marks with the instructor's roster and
// adjustments, and carries them into sheets. It never changes a file that it reads.
package gradebook

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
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

// An identity is one person's ids, by the titles of their columns.
type identity map[string][]string

// Columns that are no sheet's.
const (
	handedIn = "(hand-in)" // the id under which work came in
	alias    = "alias"     // any other id whose column is not known
)

// A list is people who may be on another list too.
type list []identity

// owners returns who has each id in one column.
func (l list) owners(column string, spell func(string) string) map[string][]int {
	owners := map[string][]int{}
	for person, ids := range l {
		for _, id := range ids[column] {
			if key := spell(id); !slices.Contains(owners[key], person) {
				owners[key] = append(owners[key], person)
			}
		}
	}
	return owners
}

// columns returns the titles in use, the best first.
func (l list) columns() []string {
	all := identity{}
	for _, ids := range l {
		maps.Copy(all, ids)
	}
	return slices.SortedFunc(maps.Keys(all), func(a, b string) int {
		return cmp.Or(slices.Index(idTitles, a)-slices.Index(idTitles, b), strings.Compare(a, b))
	})
}

// A link is a column of each of two lists, and how many ids they share.
type link struct {
	ours, theirs string
	shared       int
	// best is set on the strongest link of our column. Only there do numbers count:
	// one student's number in the LMS may be another's at the university.
	best bool
}

// links returns the links between two lists, the strongest first.
func links(ours, theirs list) []link {
	var all []link
	for _, column := range ours.columns() {
		known := ours.owners(column, loosely)
		for _, other := range theirs.columns() {
			l := link{ours: column, theirs: other}
			for id := range theirs.owners(other, loosely) {
				l.shared += min(len(known[id]), 1)
			}
			switch {
			case l.shared > 0 && column == other:
				all = slices.Insert(all, 0, l) // it wins a tie
			case l.shared > 0:
				all = append(all, l)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b link) int { return b.shared - a.shared })
	for i, l := range all {
		all[i].best = !slices.ContainsFunc(all[:i], func(stronger link) bool { return stronger.ours == l.ours })
	}
	return all
}

// match returns the index in theirs of each of ours, or -1. Stricter spellings and
// stronger links come first, and an id that fits several people pairs none.
func match(ours, theirs list) []int {
	pairs := slices.Repeat([]int{-1}, len(ours))
	all := links(ours, theirs)
	ours, theirs = slices.Clone(ours), slices.Clone(theirs) // whoever is paired is struck off
	for _, spell := range spellings {
		for _, l := range all {
			here, there := ours.owners(l.ours, spell), theirs.owners(l.theirs, spell)
			for _, id := range slices.Sorted(maps.Keys(here)) {
				if len(here[id]) != 1 || len(there[id]) != 1 || isNumber(id) && !l.best {
					continue
				}
				if i, j := here[id][0], there[id][0]; ours[i] != nil && theirs[j] != nil {
					pairs[i], ours[i], theirs[j] = j, nil, nil
				}
			}
		}
	}
	return pairs
}

// titled returns the identity of someone with one id in each of some columns.
func titled(byTitle map[string]string) identity {
	ids := identity{}
	for title, id := range byTitle {
		ids[title] = []string{id}
	}
	return ids
}
