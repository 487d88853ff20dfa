package gradebook

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"hanoikit/internal/intake"
)

// A Student is someone who is on the roster, or handed something in, or both.
type Student struct {
	Person
	Handin *intake.Handin // nil if there is none
	// Unlisted is set if there is a roster, and the student is not on it.
	Unlisted bool

	usernames  map[string]string // what is left of a clone's name, by the prefix taken off
	adjustment adjustment
}

// Enrol joins hand-ins with a roster, which may be empty, and sorts them by id. A
// hand-in keeps its own id, and gains the roster's name and ids.
func Enrol(handins []intake.Handin, roster []Person) []Student {
	var students []Student
	var known, listed list
	prefixes := sharedPrefixes(handins)
	for i, h := range handins {
		s := Student{Person: Person{IDs: append([]string{h.ID}, h.Aliases...), Name: h.Name}, Handin: &handins[i], Unlisted: len(roster) > 0}
		s.usernames = map[string]string{}
		for _, prefix := range prefixes {
			if username, ok := strings.CutPrefix(h.ID, prefix); ok {
				s.usernames[prefix] = username
			}
		}
		students, known = append(students, s), append(known, identity{handedIn: {h.ID}, alias: h.Aliases})
	}
	for _, p := range roster {
		listed = append(listed, titled(p.byTitle))
	}
	join := func(pairs []int) {
		for i, j := range pairs {
			if s := &students[i]; j >= 0 {
				others := slices.DeleteFunc(slices.Clone(roster[j].IDs), func(id string) bool { return slices.Contains(s.IDs, id) })
				s.IDs, s.Name = append(s.IDs, others...), cmp.Or(roster[j].Name, s.Name)
				s.byTitle, s.submitted, s.Unlisted = roster[j].byTitle, roster[j].submitted, false
				listed[j] = nil
			}
		}
	}
	join(match(known, listed))
	clones := make(list, len(students))
	for i, s := range students {
		if s.Unlisted {
			clones[i] = titled(s.usernames)
		}
	}
	join(match(clones, listed))

	for j, p := range roster {
		if listed[j] != nil {
			for slices.ContainsFunc(students, func(s Student) bool { return s.IDs[0] == p.IDs[0] }) {
				p.IDs = append([]string{p.IDs[0] + "+"}, p.IDs[1:]...)
			}
			students = append(students, Student{Person: p})
		}
	}
	slices.SortFunc(students, func(a, b Student) int { return cmp.Compare(a.IDs[0], b.IDs[0]) })
	return students
}

// sharedPrefixes returns the starts, ending in a dash, that most ids share. Clones
// are named <classroom>-<assignment>-<username>, and all three may hold dashes.
func sharedPrefixes(handins []intake.Handin) []string {
	counts := map[string]int{}
	for _, h := range handins {
		for i, r := range h.ID {
			if r == '-' {
				counts[h.ID[:i+1]]++
			}
		}
	}
	maps.DeleteFunc(counts, func(_ string, count int) bool { return 2*count <= len(handins) })
	return slices.Sorted(maps.Keys(counts))
}
