package gradebook

import (
	"cmp"
	"slices"
	"strings"

	"hanoikit/internal/instructor/sheet"
)

var (
	nameTitles  = []string{"name", "full name", "student", "student name", "vollständiger name", "nom complet", "nombre completo"}
	groupTitles = []string{"group", "group name", "team", "team name"}
)

// A Person is one row of a roster.
type Person struct {
	IDs  []string // the main one first
	Name string

	byTitle map[string]string // the ids, by their columns' titles
	group   string
	row     sheet.Row

	// From Moodle's worksheet, as it has them.
	submitted, extension string
	maybeGroup           string // the cell where the group would be, under a title that is not known
	isDraft, locked      bool
}

func (p Person) team() string { return cmp.Or(p.group, p.maybeGroup) }

// readPeople reads a sheet that has a column of ids.
func readPeople(path string) (*sheet.Sheet, error) {
	return sheet.Read(path, func(s *sheet.Sheet) bool {
		return sheet.Titled(idTitles...)(s) || len(s.Header.Cells) > 4 && !numbered.MatchString(s.Header.Cell(0)) && worksheetOf(s).id >= 0
	})
}

// people reads the rows of a sheet that are students.
func people(s *sheet.Sheet) []Person {
	columns := make([]int, len(idTitles))
	for i, title := range idTitles {
		columns[i] = s.Column(title)
	}
	name, group, moodle := s.Column(nameTitles...), s.Column(groupTitles...), worksheetOf(s)
	first, last := s.Column("first name", "given name"), s.Column("last name", "surname", "family name")
	isCanvas := s.Column("student") == 0 && s.Column("id") == 1 && (s.Column("section", "sis user id", "sis login id") > 0 || slices.ContainsFunc(s.Header.Cells, canvasAssignment.MatchString))
	var all []Person
	for _, row := range s.Rows {
		p := Person{row: row, byTitle: map[string]string{}, group: row.Cell(group)}
		p.Name = cmp.Or(row.Cell(name), strings.TrimSpace(row.Cell(first)+" "+row.Cell(last)))
		for i, title := range idTitles {
			if id := strings.TrimPrefix(row.Cell(columns[i]), "#"); id != "" { // Brightspace puts # before its ids
				p.byTitle[title] = bare(id)
			}
		}
		if id := p.byTitle["id"]; isCanvas && id != "" {
			p.byTitle[canvasID] = id
		}
		moodle.fill(&p)
		for _, title := range slices.Concat([]string{participant}, idTitles) {
			if id := p.byTitle[title]; id != "" && !slices.Contains(p.IDs, id) {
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
	s, err := readPeople(path)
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
