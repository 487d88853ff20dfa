package gradebook

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"hanoikit/internal/instructor/sheet"
)

// A target is the column of an LMS's sheet that takes the marks.
type target struct {
	column  int
	maximum string // as the sheet writes it, if it does
	guessed bool   // whether no title named it
}

var (
	canvasAssignment = regexp.MustCompile(`^(.*) \(\d+\)$`)
	// canvasOwn are the columns that Canvas has besides its assignments.
	canvasOwn = regexp.MustCompile(`(?i)^(student|id|sis .*|integration id|root account|section|notes|(last|first) ?name|.*(current|final|override) (score|points|grade|status)( \(.*\D.*\))?|)$`)
)

func (e Export) canvasColumn(s *sheet.Sheet, title string) (target, error) {
	var found target
	var assignments, named []int
	var titles []string
	for i, cell := range s.Header.Cells {
		isCell := func(title string) bool { return sheet.Key(title) == sheet.Key(cell) }
		if canvasOwn.MatchString(cell) || slices.ContainsFunc(slices.Concat(idTitles, nameTitles, groupTitles), isCell) || isReadOnly(s, i) {
			continue
		}
		assignments, titles = append(assignments, i), append(titles, fmt.Sprintf("%q", cell))
		if wanted := cmp.Or(e.Column, title); strings.EqualFold(cell, wanted) || strings.EqualFold(canvasAssignment.ReplaceAllString(cell, "$1"), wanted) {
			named = append(named, i)
		}
	}
	switch {
	case len(named) == 1:
		found.column = named[0]
	case len(assignments) == 1 && e.Column == "":
		found = target{column: assignments[0], guessed: true}
	case len(assignments) == 0:
		return target{}, s.Errorf(s.Header, "there is no assignment's column: create the assignment in Canvas, and export the gradebook again")
	default:
		return target{}, s.Errorf(s.Header, "say with --column which of these to fill: %s", strings.Join(titles, ", "))
	}
	for _, p := range people(s) {
		if p.isCanvasOwn() && p.Name != "" {
			found.maximum = p.row.Cell(found.column)
		}
	}
	return found, nil
}

// isReadOnly reports whether Canvas marks a column as one that it works out itself.
func isReadOnly(s *sheet.Sheet, column int) bool {
	return slices.ContainsFunc(s.Rows[:min(len(s.Rows), 3)], func(row sheet.Row) bool { return row.Cell(column) == "(read only)" })
}

// moodleColumn finds Grade in any language: it stands before Maximum Grade.
func (e Export) moodleColumn(s *sheet.Sheet, _ string) (target, error) {
	most := worksheetOf(s).maximum
	found := target{column: s.Column(cmp.Or(e.Column, "grade"))}
	if found.column < 0 && e.Column == "" {
		found = target{column: most - 1, guessed: true}
	}
	for i := range s.Header.Cells {
		// In any language, a scale is its labels, one to a line, in every row.
		if i == s.Column("scale") || most < 0 && everyRow(s, i, func(cell string) bool { return strings.Contains(cell, "\n") && cell == s.Rows[0].Cell(i) }) {
			return target{}, s.Errorf(s.Header, "the assignment is graded on a scale, and Moodle would skip every number: set its grade's type to Point, and download the worksheet again")
		}
	}
	if found.column < 0 || len(s.Rows) == 0 {
		return target{}, s.Errorf(s.Header, "there is no column for the grade: use the assignment's offline grading worksheet, or name one with --column")
	}
	found.maximum = s.Rows[0].Cell(most)
	return found, nil
}
