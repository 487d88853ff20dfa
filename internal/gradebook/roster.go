package gradebook

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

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

	byTitle   map[string]string // the ids, by their columns' titles
	submitted string            // as Moodle's worksheet has it
	row       sheet.Row
}

// people reads the rows of a sheet that are students.
func people(s *sheet.Sheet) []Person {
	columns := make([]int, len(idTitles))
	for i, title := range idTitles {
		columns[i] = s.Column(title)
	}
	name, submitted := s.Column(nameTitles...), s.Column("last modified (submission)")
	first, last := s.Column("first name", "given name"), s.Column("last name", "surname", "family name")
	var all []Person
	for _, row := range s.Rows {
		p := Person{row: row, byTitle: map[string]string{}, submitted: row.Cell(submitted)}
		p.Name = cmp.Or(row.Cell(name), strings.TrimSpace(row.Cell(first)+" "+row.Cell(last)))
		for i, title := range idTitles {
			// Brightspace puts # before its ids.
			id := participant.ReplaceAllString(strings.TrimPrefix(row.Cell(columns[i]), "#"), "$1")
			if id == "" {
				continue
			}
			p.byTitle[title] = id
			if !slices.Contains(p.IDs, id) {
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
