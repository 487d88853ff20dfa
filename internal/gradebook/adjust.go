package gradebook

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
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
	// idle is set if times were given, and there is no late policy to use them.
	idle bool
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
	type cell struct{ id, title string }
	given := map[cell]sheet.Row{}
	for _, p := range people(s) {
		if len(p.IDs) == 0 {
			return s.Errorf(p.row, "the row has no id")
		}
		student, err := find(students, p)
		if err != nil {
			return s.Errorf(p.row, "%v", err)
		}
		a := &student.adjustment
		for _, title := range titles {
			column := s.Column(title)
			value := p.row.Cell(column)
			if value == "" {
				continue
			}
			if earlier, ok := given[cell{student.IDs[0], title}]; ok && earlier.Cell(column) != value && title != "reason" {
				return s.Errorf(p.row, "line %d gives %s another %s: keep one", earlier.Line, p.IDs[0], title)
			}
			given[cell{student.IDs[0], title}] = p.row
			if err := a.set(title, value, c); err != nil {
				return s.Errorf(p.row, "%s: %v", title, err)
			}
		}
		if p.row.Cell(s.Column("override")) != "" && p.row.Cell(s.Column("reason")) == "" {
			return s.Errorf(p.row, "an override needs a reason, in the column \"reason\"")
		}
		if a.submitted != nil && a.daysLate != nil && c.Late.Days(c.Late.Due, *a.submitted) != *a.daysLate {
			return s.Errorf(p.row, "%s was submitted %s late, but days_late is %d: keep one. An extension waives a penalty",
				p.IDs[0], plain.Count(c.Late.Days(c.Late.Due, *a.submitted), "day"), *a.daysLate)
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
	switch title {
	case "reason":
		if !strings.Contains(a.reason, value) {
			a.reason = strings.TrimPrefix(a.reason+"; "+plain.Line(value), "; ")
		}
	case "override":
		a.override, err = pointsUpTo(value, float64(c.Points()))
	case "extension", "submitted", "days_late":
		if c.Late == nil {
			a.idle = true
			return nil
		}
		return a.setTime(title, value, c.Late.Due)
	default:
		points, err := pointsUpTo(value, c.Written[title])
		if err != nil {
			return err
		}
		if a.written == nil {
			a.written = map[string]float64{}
		}
		a.written[title] = *points
	}
	return err
}

func (a *adjustment) setTime(title, value string, due time.Time) error {
	days, isDays := parseDays(value)
	at, err := course.ParseTime(value, due.Location())
	switch {
	case title == "submitted":
		a.submitted = &at
		return err
	case title == "days_late" && !isDays:
		return fmt.Errorf("%q is not a whole number of days", value)
	case title == "days_late":
		a.daysLate = &days
		return nil
	case isDays:
		at = due.AddDate(0, 0, days)
	case err != nil:
		return fmt.Errorf("%w, or give a whole number of days", err)
	case at.Before(due):
		return fmt.Errorf("%s is before the course's due time, %s: give the new due time", value, due.Format("2006-01-02 15:04"))
	}
	a.extension = &at
	return nil
}

func parseDays(text string) (int, bool) {
	match := wholeDays.FindStringSubmatch(text)
	if match == nil {
		return 0, false
	}
	days, err := strconv.Atoi(match[1])
	return days, err == nil
}

func pointsUpTo(value string, most float64) (*float64, error) {
	points, ok := parseNumber(value)
	if !ok || points > most {
		return nil, fmt.Errorf("%q is not a number from 0 to %v", value, most)
	}
	return &points, nil
}
