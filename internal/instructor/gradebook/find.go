package gradebook

import (
	"cmp"
	"fmt"
	"slices"

	"hanoikit/grader/plain"
)

// A register finds the student whom a row of the adjustments is about.
type register struct {
	students []Student
	names    directory
	owners   map[[2]string][]int // by column and loosely spelt id
}

// Columns of a register, besides the roster's own.
const (
	shownID  = "(shown)"
	anyID    = "(any)"
	username = "(username)"
)

func newRegister(students []Student) register {
	r := register{students: students, owners: map[[2]string][]int{}, names: directoryOf(students, func(s Student) name { return nameOf(s.Name) })}
	for i, s := range students {
		for _, column := range append([]string{shownID, anyID, username}, idTitles...) {
			for _, id := range s.idsIn(column) {
				key := [2]string{column, loosely(id)}
				r.owners[key] = slices.Compact(append(r.owners[key], i))
			}
		}
	}
	return r
}

func (s Student) idsIn(column string) []string {
	switch {
	case column == shownID:
		return s.IDs[:1]
	case column == anyID:
		return s.IDs
	case column == username:
		return s.usernames
	case s.byTitle[column] != "":
		return []string{s.byTitle[column]}
	default:
		return nil
	}
}

// owner returns the one student who has an id in a column, or -1. The strictest spelling decides.
func (r register) owner(column, id string) int {
	for _, spell := range spellings {
		owners := slices.DeleteFunc(slices.Clone(r.owners[[2]string{column, loosely(id)}]), func(i int) bool {
			return !slices.ContainsFunc(r.students[i].idsIn(column), func(own string) bool { return spell(own) == spell(id) })
		})
		if len(owners) == 1 {
			return owners[0]
		}
	}
	return -1
}

func (r register) find(row Person) (*Student, error) {
	var found []int
	// A column that the roster has too means the same there, but "id" is the one that grade shows.
	for _, title := range idTitles[1:] {
		found = append(found, r.owner(title, row.byTitle[title]))
	}
	for _, column := range []string{shownID, anyID, username} {
		for _, id := range row.IDs {
			found = append(found, r.owner(column, id))
		}
	}
	at := slices.IndexFunc(found, func(who int) bool { return who >= 0 })
	if at < 0 {
		return nil, unknownID(r.students, row.IDs[0])
	}
	student := &r.students[found[at]]
	if others := r.names.called(nameOf(row.Name)); len(others) > 0 && !slices.Contains(others, found[at]) {
		return nil, fmt.Errorf("the id %q is that of %s, but %s has the id %q: correct the id or the name",
			row.IDs[0], cmp.Or(student.Name, "someone else"), row.Name, r.students[others[0]].IDs[0])
	}
	if !nameOf(row.Name).agrees(nameOf(student.Name)) {
		return nil, fmt.Errorf("the id %q is that of %s, not of %s: correct the id or the name", row.IDs[0], student.Name, row.Name)
	}
	return student, nil
}

func unknownID(students []Student, id string) error {
	var ids, owners []string
	advice := ". For someone who handed in nothing, give --roster"
	for _, s := range students {
		ids = append(ids, s.IDs[0])
		if slices.ContainsFunc(s.IDs, func(own string) bool { return loosely(own) == loosely(id) }) {
			owners = append(owners, s.IDs[0])
		}
		if s.byTitle != nil {
			advice = ""
		}
	}
	if len(owners) > 1 {
		return fmt.Errorf("the id %q fits several students: write one of %q", id, owners)
	}
	return fmt.Errorf("nobody in the class has the id %q; the nearest is %q%s", id, plain.Nearest(id, ids), advice)
}
