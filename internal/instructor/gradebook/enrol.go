package gradebook

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"hanoikit/internal/instructor/intake"
)

// A Student is someone who is on the roster, or handed something in, or both.
type Student struct {
	Person
	Handin *intake.Handin // nil if there is none
	// Unlisted is set if there is a roster, and the student is not on it.
	Unlisted bool

	isNamed    bool     // whether the first id is the hand-in's, and not the roster's
	note       string   // how the hand-in was found to be theirs, if not by its id
	doubt      string   // why it cannot be said whose it is
	usernames  []string // what may be the username in a clone's name
	adjustment adjustment
}

// Enrol joins hand-ins with a roster, which may be empty, and sorts them by id. A
// student's own hand-in keeps its id, and gains the roster's name and ids.
func Enrol(handins []intake.Handin, roster []Person) []Student {
	var claims []claim
	for _, h := range handins {
		ids := identity{{handedIn, h.Kind}: {h.ID}}.with(column{alias, h.AliasKind}, h.Aliases...)
		claims = append(claims, claim{id: h.ID, kind: h.Kind, ids: ids, name: h.Name})
	}
	var students []Student
	listed := make([]Student, len(roster)) // by row
	for row, p := range roster {
		listed[row].Person = p
	}
	prefixes := clonePrefixes(claims)
	for i, v := range join(claims, roster) {
		h := handins[i]
		own := Student{Person: Person{IDs: append([]string{h.ID}, h.Aliases...), Name: h.Name}, Handin: &h, isNamed: true, note: v.note, doubt: v.doubt,
			usernames: slices.Concat(slices.Collect(maps.Values(usernames(claims[i], prefixes)))...)}
		switch {
		case v.group:
			for _, row := range v.rows {
				listed[row].credit(&h)
			}
		case v.rows == nil:
			own.Unlisted = len(roster) > 0
			students = append(students, own)
		default:
			p := roster[v.rows[0]]
			others := slices.DeleteFunc(slices.Clone(p.IDs), func(id string) bool { return slices.Contains(own.IDs, id) })
			p.IDs, p.Name = slices.Concat(own.IDs, others), cmp.Or(p.Name, h.Name)
			own.Person = p
			listed[v.rows[0]] = own
		}
	}
	shareWithinGroups(listed)
	return withOwnIDs(append(students, listed...))
}

// credit gives a student their group's hand-in.
func (s *Student) credit(h *intake.Handin) {
	h.Group = s.team()
	s.Handin, s.note = h, fmt.Sprintf("This is the work of the group %s.", h.Group)
}

// shareWithinGroups credits a member's hand-in to the others, as Canvas downloads one
// for each group. If groups mostly have several, they are not teams, and nothing is shared.
func shareWithinGroups(listed []Student) {
	handins, sizes := map[string][]*intake.Handin{}, map[string]int{}
	for _, s := range listed {
		group := groupKey(s.group)
		if sizes[group]++; group != "" && s.Handin != nil && !slices.Contains(handins[group], s.Handin) {
			handins[group] = append(handins[group], s.Handin)
		}
	}
	teams := 0
	for group, work := range handins {
		if len(work) > 1 {
			teams--
		} else if sizes[group] > 1 {
			teams++
		}
	}
	for i := range listed {
		s := &listed[i]
		switch work := handins[groupKey(s.group)]; {
		case s.Handin != nil || len(work) == 0:
		case teams <= 0 || len(work) > 1 || work[0].Kind == intake.Participant:
			s.note = fmt.Sprintf("Others in the group %s handed in, but no one hand-in is plainly the group's.", s.group)
		default:
			s.credit(work[0])
		}
	}
}

// withOwnIDs sorts students by id. One whose id from the roster is another's hand-in's gains a plus.
func withOwnIDs(students []Student) []Student {
	taken := map[string]bool{}
	for _, s := range students {
		taken[s.IDs[0]] = taken[s.IDs[0]] || s.isNamed
	}
	for i := range students {
		s := &students[i]
		for !s.isNamed && taken[s.IDs[0]] {
			s.IDs = append([]string{s.IDs[0] + "+"}, s.IDs[1:]...)
		}
		taken[s.IDs[0]] = true
	}
	slices.SortFunc(students, func(a, b Student) int { return cmp.Compare(a.IDs[0], b.IDs[0]) })
	return students
}
