package gradebook

import (
	"errors"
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
	"hanoikit/internal/instructor/sheet"
)

// An adjustment is what the instructor has decided about one student.
type adjustment struct {
	extension       *time.Time // the student's own due time
	submitted       *time.Time
	daysLate        *int
	override        *float64
	adjust          *float64
	writtenComments map[string]string
	reason          string
	comment         string // for the student
	remark          string // for the instructor
	written         map[string]float64
	// idle is set if times were given, and there is no late policy to use them.
	idle bool
}

var (
	adjustmentTitles = []string{"extension", "submitted", "days_late", "override", "adjust"}
	// proseTitles may be given several times, and add up.
	proseTitles = []string{"reason", "comment", "comments", "note", "notes", "remarks"}
	// aboutTitles describe the student, and decide nothing.
	aboutTitles   = []string{"section", "first name", "last name"}
	brokenFormula = regexp.MustCompile(`^#(NAME\?|ERROR!|REF!|VALUE!)$`)
	wholeDays     = regexp.MustCompile(`(?i)^\+?(\d{1,3})(?:[.,]0*)? ?(?:d|days?)?$`)
)

// commentSuffix follows a question's id in the title of its comments.
const commentSuffix = "_comment"

// Adjust reads sheets of extensions, overrides and written marks into students.
// A student may have several rows, in several sheets, as long as they do not disagree.
func Adjust(students []Student, c *course.Course, paths ...string) error {
	r := reader{register: newRegister(students), course: c, given: map[[2]string]cell{}}
	for _, path := range paths {
		if err := r.read(path); err != nil {
			return err
		}
	}
	return nil
}

// A reader reads sheets of adjustments, and remembers where each value came from.
type reader struct {
	register
	course *course.Course
	given  map[[2]string]cell // by student and title
}

type cell struct{ value, place string }

func (r reader) read(path string) error {
	s, err := readPeople(path)
	if err != nil {
		return err
	}
	titles := slices.Concat(adjustmentTitles, proseTitles, slices.Sorted(maps.Keys(r.course.Written)))
	for _, q := range r.course.Questions() {
		titles = append(titles, q.ID+commentSuffix)
	}
	if err := checkTitles(s, titles, r.course); err != nil {
		return err
	}
	for _, row := range s.Skipped {
		if len(row.Cells) > 1 && row.Cell(0) != "" && (r.owner(anyID, row.Cell(0)) >= 0 || len(r.names.called(nameOf(row.Cell(0)))) > 0) {
			return s.Errorf(row, "this row is about %s, but stands above the header, or in a tab with no column \"id\": move it", row.Cell(0))
		}
	}
	columns := map[string]int{}
	for _, title := range titles {
		columns[title] = s.Column(title)
	}
	for _, p := range people(s) {
		if len(p.IDs) == 0 {
			return s.Errorf(p.row, "the row has no id")
		}
		student, err := r.find(p)
		for _, title := range titles {
			if value := p.row.Cell(columns[title]); value != "" && err == nil {
				err = r.take(student, title, cell{value, fmt.Sprint(s.Name, ":", p.row.Line)})
			}
		}
		if err == nil && p.row.Cell(columns["override"])+p.row.Cell(columns["adjust"]) != "" && p.row.Cell(columns["reason"]) == "" {
			err = errors.New(`an override or an adjust needs a reason, in the column "reason"`)
		}
		if err != nil {
			return s.Errorf(p.row, "%v", err)
		}
	}
	return nil
}

// take applies one cell, unless another contradicts it.
func (r reader) take(student *Student, title string, given cell) error {
	a, late, id := &student.adjustment, r.course.Late, student.IDs[0]
	before := a.said(title)
	if brokenFormula.MatchString(given.value) {
		return fmt.Errorf("%s: %s is what a spreadsheet makes of a text that starts with a sign: type the text again, after a space", title, given.value)
	}
	if err := a.set(title, given.value, r.course); err != nil {
		return fmt.Errorf("%s: %w", title, err)
	}
	if earlier := r.given[[2]string{id, title}]; before != "" && before != a.said(title) {
		return fmt.Errorf("%s gives %s another %s, %s and not %s: keep one", earlier.place, id, title, earlier.value, given.value)
	}
	r.given[[2]string{id, title}] = given
	if a.submitted != nil && a.daysLate != nil && late.Days(late.Due, *a.submitted) != *a.daysLate {
		return fmt.Errorf("%s was submitted %s late, but days_late is %d (%s and %s): keep one. An extension waives a penalty", id,
			plain.Count(late.Days(late.Due, *a.submitted), "day"), *a.daysLate, r.given[[2]string{id, "submitted"}].place, r.given[[2]string{id, "days_late"}].place)
	}
	return nil
}

// said returns a decision in one spelling, or "" if there is none under that title.
func (a *adjustment) said(title string) string {
	if at := map[string]*time.Time{"extension": a.extension, "submitted": a.submitted}[title]; at != nil {
		return at.UTC().String()
	}
	if points, marked := a.written[title]; marked {
		return Number(&points)
	}
	if question, isComment := strings.CutSuffix(title, commentSuffix); isComment {
		return strings.Join(strings.Fields(a.writtenComments[question]), " ")
	}
	return map[string]string{"days_late": Number(a.daysLate), "override": Number(a.override), "adjust": Number(a.adjust)}[title]
}

// checkTitles refuses a column that would otherwise be ignored in silence.
func checkTitles(s *sheet.Sheet, titles []string, c *course.Course) error {
	allowed := slices.Concat(titles, idTitles, nameTitles, aboutTitles, groupTitles)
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
	add := func(to *string) {
		if !strings.Contains("; "+*to+"; ", "; "+plain.Text(value)+"; ") {
			*to = strings.TrimPrefix(*to+"; "+plain.Text(value), "; ")
		}
	}
	if question, isComment := strings.CutSuffix(title, commentSuffix); isComment {
		if a.writtenComments == nil {
			a.writtenComments = map[string]string{}
		}
		a.writtenComments[question] = plain.Text(value)
		return nil
	}
	switch title {
	case "adjust":
		a.adjust, err = signedPoints(value, c)
	case "reason":
		add(&a.reason)
	case "comment", "comments":
		add(&a.comment)
	case "note", "notes", "remarks":
		add(&a.remark)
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
	if strings.HasPrefix(value, "+") {
		return nil, fmt.Errorf("%q reads as points to add, but this column replaces the mark: write the new one, or use the column adjust", value)
	}
	points, ok := parseNumber(value)
	if !ok || points > most {
		return nil, fmt.Errorf("%q is not a number from 0 to %v", value, most)
	}
	return &points, nil
}

// signedPoints reads points to add. A spreadsheet may have put a quote before the sign.
func signedPoints(value string, c *course.Course) (*float64, error) {
	most := float64(c.Points())
	for _, points := range c.Written {
		most += points
	}
	size, isNegative := strings.CutPrefix(strings.NewReplacer("−", "-", "–", "-", " ", "", "'", "").Replace(value), "-")
	points, ok := parseNumber(size)
	if !ok || points > most {
		return nil, fmt.Errorf("%q is not a number from -%v to %[2]v", value, most)
	}
	if isNegative {
		points = -points
	}
	return &points, nil
}
