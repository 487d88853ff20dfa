package gradebook

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"hanoikit/grader"
	"hanoikit/grader/course"
	"hanoikit/grader/plain"
	"hanoikit/internal/sheet"
)

// An adjustment is what the instructor has decided about one student.
type adjustment struct {
	extension *time.Time // the student's own due time
	submitted *time.Time
	daysLate  *int
	override  *float64
	reason    string
	written   map[string]float64
}

var (
	adjustmentTitles = []string{"extension", "submitted", "days_late", "override", "reason"}
	// freeTitles are for the instructor's own use.
	freeTitles = []string{"note", "notes", "comment", "comments", "remarks", "section", "first name", "last name"}
	wholeDays  = regexp.MustCompile(`(?i)^\+?(\d{1,3})(?:[.,]0*)? ?(?:d|days?)?$`)
)

// Adjust reads a sheet of extensions, overrides and written marks into students.
// A student may have several rows, as long as they do not disagree.
func Adjust(students []Student, path string, c *course.Course) error {
	s, err := sheet.Read(path, idTitles...)
	if err != nil {
		return err
	}
	titles := slices.Concat(adjustmentTitles, slices.Sorted(maps.Keys(c.Written)))
	if err := checkTitles(s, titles, c); err != nil {
		return err
	}
	var known [][]string
	var ids []string
	for _, student := range students {
		known, ids = append(known, student.IDs), append(ids, student.IDs[0])
	}
	given := map[[2]int]sheet.Row{} // where each student's value in each column is
	for _, p := range people(s) {
		if len(p.IDs) == 0 {
			return s.Errorf(p.row, "the row has no id")
		}
		who := match([][]string{p.IDs}, known)[0]
		if who < 0 {
			return s.Errorf(p.row, "nobody in the class has the id %q; the nearest is %q. For someone who handed in nothing, give --roster",
				p.IDs[0], plain.Nearest(p.IDs[0], ids))
		}
		a := &students[who].adjustment
		for _, title := range titles {
			column := s.Column(title)
			value := p.row.Cell(column)
			if value == "" {
				continue
			}
			if earlier, ok := given[[2]int{who, column}]; ok && earlier.Cell(column) != value && title != "reason" {
				return s.Errorf(p.row, "line %d gives %s another %s: keep one", earlier.Line, p.IDs[0], title)
			}
			given[[2]int{who, column}] = p.row
			if err := a.set(title, value, c); err != nil {
				return s.Errorf(p.row, "%s: %v", title, err)
			}
		}
		if p.row.Cell(s.Column("override")) != "" && p.row.Cell(s.Column("reason")) == "" {
			return s.Errorf(p.row, "an override needs a reason, in the column \"reason\"")
		}
	}
	return nil
}

// checkTitles refuses a column that would otherwise be ignored in silence.
func checkTitles(s *sheet.Sheet, titles []string, c *course.Course) error {
	allowed := slices.Concat(titles, idTitles, nameTitles, freeTitles)
	for column, title := range s.Header.Cells {
		is := func(other string) bool { return sheet.Key(other) == sheet.Key(title) }
		switch {
		case !slices.ContainsFunc(s.Rows, func(row sheet.Row) bool { return row.Cell(column) != "" }):
		case slices.ContainsFunc(titles, is) && s.Column(title) != column:
			return s.Errorf(s.Header, "there are two columns %q: keep one", title)
		case slices.ContainsFunc(allowed, is):
		case slices.ContainsFunc(c.Questions(), func(q grader.Question) bool { return is(q.ID) }):
			return s.Errorf(s.Header, "%s has no points in the course: add it under [written] in %s", title, course.FileName)
		default:
			return s.Errorf(s.Header, "there is no column %q; the nearest is %q. Call a column of your own \"notes\"", title, plain.Nearest(title, titles))
		}
	}
	return nil
}

func (a *adjustment) set(title, value string, c *course.Course) (err error) {
	var zone *time.Location
	if c.Late != nil {
		zone = c.Late.Due.Location()
	}
	days := wholeDays.FindStringSubmatch(value)
	switch {
	case title == "reason":
		if !strings.Contains(a.reason, value) {
			a.reason = strings.TrimPrefix(a.reason+"; "+plain.Line(value), "; ")
		}
	case title == "override":
		points := 0
		for _, check := range grader.Checks(c.Exercises) {
			points += check.Points
		}
		a.override, err = pointsUpTo(value, float64(points))
	case !slices.Contains(adjustmentTitles, title):
		var points *float64
		if points, err = pointsUpTo(value, c.Written[title]); err == nil {
			a.written = withKey(a.written, title, *points)
		}
	case c.Late == nil: // times mean nothing without a late policy
	case title != "submitted" && days != nil:
		n, _ := parseNumber(days[1])
		if whole, due := int(n), c.Late.Due.AddDate(0, 0, int(n)); title == "days_late" {
			a.daysLate = &whole
		} else {
			a.extension = &due
		}
	case title == "days_late":
		return fmt.Errorf("%q is not a whole number of days", value)
	case title == "extension":
		a.extension = new(time.Time)
		*a.extension, err = course.ParseTime(value, zone)
	default:
		a.submitted = new(time.Time)
		*a.submitted, err = course.ParseTime(value, zone)
	}
	return err
}

func withKey(marks map[string]float64, question string, points float64) map[string]float64 {
	if marks == nil {
		marks = map[string]float64{}
	}
	marks[question] = points
	return marks
}

func pointsUpTo(value string, most float64) (*float64, error) {
	points, ok := parseNumber(value)
	if !ok || points > most {
		return nil, fmt.Errorf("%q is not a number from 0 to %v", value, most)
	}
	return &points, nil
}
