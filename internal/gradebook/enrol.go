package gradebook

import (
	"cmp"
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

	adjustment adjustment
}

// Enrol joins hand-ins with a roster, which may be empty, and sorts them by id. A
// hand-in keeps its own id, and gains the roster's name and ids.
func Enrol(handins []intake.Handin, roster []Person) []Student {
	students := make([]Student, len(handins))
	known, clones := make([][]string, len(handins)), make([][]string, len(handins))
	for i, h := range handins {
		students[i] = Student{Person: Person{IDs: append([]string{h.ID}, h.Aliases...), Name: h.Name}, Handin: &handins[i], Unlisted: len(roster) > 0}
		known[i] = students[i].IDs
	}
	listed := make([][]string, len(roster))
	for j, p := range roster {
		listed[j] = p.IDs
	}
	join := func(pairs []int) {
		for i, j := range pairs {
			if s := &students[i]; j >= 0 {
				others := slices.DeleteFunc(slices.Clone(roster[j].IDs), func(id string) bool { return slices.Contains(s.IDs, id) })
				s.IDs, s.Name, s.submitted, s.Unlisted = append(s.IDs, others...), cmp.Or(roster[j].Name, s.Name), roster[j].submitted, false
				listed[j] = nil
			}
		}
	}
	join(match(known, listed))
	// Clones are named <classroom>-<assignment>-<username>, and all three may hold dashes.
	prefix := sharedPrefix(handins)
	for i, s := range students {
		if s.Unlisted && prefix != "" {
			clones[i] = []string{strings.TrimPrefix(s.IDs[0], prefix)}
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

// sharedPrefix returns the longest start, ending in a dash, that most ids share.
func sharedPrefix(handins []intake.Handin) (prefix string) {
	counts := map[string]int{}
	for _, h := range handins {
		for i, r := range h.ID {
			if start := h.ID[:i+1]; r == '-' {
				counts[start]++
				if 2*counts[start] > len(handins) && len(start) > len(prefix) {
					prefix = start
				}
			}
		}
	}
	return prefix
}
