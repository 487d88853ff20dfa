// Package gradebook turns scores into final marks with the instructor's roster and
// adjustments, and carries them into sheets. It never changes a file that it reads.
package gradebook

import (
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

// A list is people, each known by one or more ids, the main one first.
type list [][]string

// owners returns who has each id in one column.
func (l list) owners(column int, spell func(string) string) map[string][]int {
	owners := map[string][]int{}
	for person, ids := range l {
		if column < len(ids) {
			owners[spell(ids[column])] = append(owners[spell(ids[column])], person)
		}
	}
	return owners
}

func (l list) columns() (n int) {
	for _, ids := range l {
		n = max(n, len(ids))
	}
	return n
}

// A link is a column of each of two lists, and how many ids they share.
type link struct {
	a, b, shared int
	// best is set if neither column has a stronger link. Only there do numbers
	// count: one student's LMS number may be another's university number.
	best bool
}

// links returns the links between two lists, the strongest first.
func links(a, b list) []link {
	var all []link
	for i := range a.columns() {
		inA := a.owners(i, loosely)
		for j := range b.columns() {
			l := link{a: i, b: j}
			for id := range b.owners(j, loosely) {
				l.shared += min(len(inA[id]), 1)
			}
			if l.shared > 0 {
				all = append(all, l)
			}
		}
	}
	slices.SortStableFunc(all, func(x, y link) int { return y.shared - x.shared })
	for i, l := range all {
		all[i].best = !slices.ContainsFunc(all[:i], func(other link) bool { return other.best && (other.a == l.a || other.b == l.b) })
	}
	return all
}

// match returns the index in b of each of a, or -1. Stricter spellings and stronger
// links come first, and an id that fits several people pairs none.
func match(a, b list) []int {
	pairs := slices.Repeat([]int{-1}, len(a))
	all := links(a, b)
	a, b = slices.Clone(a), slices.Clone(b) // whoever is paired is struck off
	for _, spell := range spellings {
		for _, l := range all {
			inB := b.owners(l.b, spell)
			for id, inA := range a.owners(l.a, spell) {
				if len(inA) == 1 && len(inB[id]) == 1 && (l.best || !isNumber(id)) {
					i, j := inA[0], inB[id][0]
					pairs[i], a[i], b[j] = j, nil, nil
				}
			}
		}
	}
	return pairs
}
