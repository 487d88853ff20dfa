package gradebook

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"hanoikit/grader/plain"
	"hanoikit/internal/intake"
	"hanoikit/internal/sheet"
)

// A Student is someone who is on the roster, or handed something in, or both.
type Student struct {
	Person
	Handin *intake.Handin // nil if there is none
	// Unlisted is set if there is a roster, and the student is not on it.
	Unlisted bool

	usernames  []string // what the id may be short for, if it is a clone's name
	adjustment adjustment
}

// Enrol joins hand-ins with a roster, which may be empty, and sorts them by id. A
// hand-in keeps its own id, and gains the roster's name and ids.
func Enrol(handins []intake.Handin, roster []Person) []Student {
	students := make([]Student, len(handins))
	known, clones := make([][]string, len(handins)), make([][]string, len(handins))
	prefixes := sharedPrefixes(handins)
	for i, h := range handins {
		students[i] = Student{Person: Person{IDs: append([]string{h.ID}, h.Aliases...), Name: h.Name}, Handin: &handins[i], Unlisted: len(roster) > 0}
		for _, prefix := range prefixes {
			if username, ok := strings.CutPrefix(h.ID, prefix); ok {
				students[i].usernames = append(students[i].usernames, username)
			}
		}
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
				s.IDs, s.Name = append(s.IDs, others...), cmp.Or(roster[j].Name, s.Name)
				s.byTitle, s.submitted, s.Unlisted = roster[j].byTitle, roster[j].submitted, false
				listed[j] = nil
			}
		}
	}
	join(match(known, listed))
	for i, s := range students {
		if s.Unlisted {
			clones[i] = s.usernames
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

// find returns the student whom a row of the adjustments is about.
func find(students []Student, row Person) (*Student, error) {
	among := func(ids []string, of func(Student) []string) int {
		var known list
		for _, s := range students {
			known = append(known, of(s))
		}
		return match(list{ids}, known)[0]
	}
	who := -1
	// A column that the roster has too means the same there. "id" is the one that grade shows.
	for _, title := range idTitles[1:] {
		if id := row.byTitle[title]; id != "" && who < 0 {
			who = among([]string{id}, func(s Student) []string { return strings.Fields(s.byTitle[title]) })
		}
	}
	if who < 0 {
		who = among(row.IDs, func(s Student) []string { return s.IDs })
	}
	if who < 0 {
		who = among(row.IDs, func(s Student) []string { return s.usernames })
	}
	if who < 0 {
		return nil, unknownID(students, row.IDs[0])
	}
	named := func(s Student) bool { return sheet.Key(s.Name) != "" && sheet.Key(s.Name) == sheet.Key(row.Name) }
	if other := slices.IndexFunc(students, named); other >= 0 && !named(students[who]) {
		return nil, fmt.Errorf("the id %q is that of %s, but %s has the id %q: correct the id or the name",
			row.IDs[0], cmp.Or(students[who].Name, "someone else"), row.Name, students[other].IDs[0])
	}
	return &students[who], nil
}

func unknownID(students []Student, id string) error {
	var ids []string
	advice := ". For someone who handed in nothing, give --roster"
	for _, s := range students {
		ids = append(ids, s.IDs[0])
		if s.byTitle != nil {
			advice = ""
		}
	}
	return fmt.Errorf("nobody in the class has the id %q; the nearest is %q%s", id, plain.Nearest(id, ids), advice)
}
