package gradebook

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"hanoikit/internal/intake"
	"hanoikit/internal/sheet"
)

// idTitles are the columns that identify a student, the best first.
var idTitles = []string{"id", "student id", "identifier", "identifiant", "identificador", "kennung", "sid", "student number", "id number",
	"user id", "sis user id", "org defined id", "username", "sis login id", "login id", "login", "github", "github username", "email", "email address"}

var nameTitles = []string{"name", "full name", "student", "student name", "vollständiger name", "nom complet", "nombre completo"}

// participant is Moodle's "Participant 123", in any language.
var participant = regexp.MustCompile(`^(?i:participant|teilnehmer|deelnemer|partecipante)\D*(\d+)$`)

// A Person is one row of a roster.
type Person struct {
	IDs  []string // the main one first
	Name string

	submitted string // as Moodle's worksheet has it
	row       sheet.Row
}

// people reads the rows of a sheet that are students.
func people(s *sheet.Sheet) []Person {
	var columns []int
	for _, title := range idTitles {
		if column := s.Column(title); column >= 0 {
			columns = append(columns, column)
		}
	}
	name, submitted := s.Column(nameTitles...), s.Column("last modified (submission)")
	first, last := s.Column("first name", "given name"), s.Column("last name", "surname", "family name")
	var all []Person
	for _, row := range s.Rows {
		p := Person{row: row, submitted: row.Cell(submitted), Name: cmp.Or(row.Cell(name), strings.TrimSpace(row.Cell(first)+" "+row.Cell(last)))}
		for _, column := range columns {
			// Brightspace puts # before its ids.
			if id := participant.ReplaceAllString(strings.TrimPrefix(row.Cell(column), "#"), "$1"); id != "" && !slices.Contains(p.IDs, id) {
				p.IDs = append(p.IDs, id)
			}
		}
		all = append(all, p)
	}
	return all
}

// isCanvasOwn reports whether a row is one of those that Canvas adds below its header.
func (p Person) isCanvasOwn() bool {
	return len(p.IDs) == 0 && (p.Name == "" || sheet.Key(p.Name) == "pointspossible")
}

// ReadRoster reads the list of who is in the class.
func ReadRoster(path string) ([]Person, error) {
	s, err := sheet.Read(path, idTitles...)
	if err != nil {
		return nil, err
	}
	var roster []Person
	seen := map[string]Person{}
	for _, p := range slices.DeleteFunc(people(s), Person.isCanvasOwn) {
		if len(p.IDs) == 0 {
			return nil, s.Errorf(p.row, "%q has no id: add one, or delete the row", p.Name)
		}
		if other, repeated := seen[p.IDs[0]]; repeated && other.Name != p.Name {
			return nil, s.Errorf(p.row, "the id %q is on line %d too, with another name: give each student their own", p.IDs[0], other.row.Line)
		} else if !repeated {
			seen[p.IDs[0]], roster = p, append(roster, p)
		}
	}
	if len(roster) == 0 {
		return nil, s.Errorf(s.Header, "there are no students below the header")
	}
	return roster, nil
}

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
				if counts[start]++; 2*counts[start] > len(handins) && len(start) > len(prefix) {
					prefix = start
				}
			}
		}
	}
	return prefix
}
