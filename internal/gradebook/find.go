package gradebook

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"hanoikit/grader/plain"
	"hanoikit/internal/sheet"
)

// find returns the student whom a row of the adjustments is about.
func find(students []Student, row Person) (*Student, error) {
	who := -1
	try := func(ids []string, of func(Student) []string) {
		if who >= 0 {
			return
		}
		var known list
		for _, s := range students {
			known = append(known, identity{"": of(s)})
		}
		who = match(list{{"": ids}}, known)[0]
	}
	// A column that the roster has too means the same there, but "id" is the one that grade shows.
	for _, title := range idTitles[1:] {
		if id := row.byTitle[title]; id != "" {
			try([]string{id}, func(s Student) []string { return []string{s.byTitle[title]} })
		}
	}
	try(row.IDs, func(s Student) []string { return s.IDs[:1] })
	try(row.IDs, func(s Student) []string { return s.IDs })
	try(row.IDs, func(s Student) []string { return slices.Collect(maps.Values(s.usernames)) })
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
