package gradebook

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"hanoikit/grader/result"
	"hanoikit/internal/sheet"
)

// An Export asks for one column of an LMS's sheet to be filled.
type Export struct {
	LMS    string // "canvas" or "moodle"
	Sheet  string
	Column string // its title; needed only if there is a choice
	// Scale converts marks to the sheet's own maximum.
	Scale bool
}

// Filled is a filled sheet, and who was left out of it.
type Filled struct {
	Data   []byte
	Column string
	Count  int
	// Untouched are the sheet's rows that were left as they were, and Unplaced the
	// students who have no row. Each comes with its reason.
	Untouched, Unplaced []string
	Warning             string
}

// Fill puts each final mark in its student's row. Any other cell keeps its value,
// since a blank one would erase a grade.
func (e Export) Fill(run result.Run) (Filled, error) {
	s, err := sheet.Read(e.Sheet, idTitles...)
	if err != nil {
		return Filled{}, err
	}
	find := e.canvasColumn
	if e.LMS == "moodle" {
		find = e.moodleColumn
	}
	column, maximum, err := find(s, run.Title)
	if err != nil {
		return Filled{}, err
	}
	rows := slices.DeleteFunc(people(s), Person.isCanvasOwn)
	var inSheet, inRun [][]string
	for _, p := range rows {
		inSheet = append(inSheet, p.IDs)
	}
	for _, student := range run.Submissions {
		inRun = append(inRun, append([]string{student.ID}, student.Aliases...))
	}

	filled, pairs := Filled{Column: s.Header.Cell(column)}, match(inSheet, inRun)
	most, hasMaximum := parseNumber(maximum)
	for i, at := range pairs {
		who := strings.TrimSpace(strings.Join(rows[i].IDs[:min(1, len(rows[i].IDs))], "") + " " + rows[i].Name)
		if at < 0 {
			filled.Untouched = append(filled.Untouched, who+": not among the results")
			continue
		}
		student := run.Submissions[at]
		if student.Final == nil {
			filled.Untouched = append(filled.Untouched, who+": "+student.Progress())
			continue
		}
		mark := *student.Final
		switch {
		case !hasMaximum || most == student.OutOf:
		case e.Scale && student.OutOf > 0:
			mark *= most / student.OutOf
		case mark > most:
			return Filled{}, fmt.Errorf("%s is out of %v, but the marks are out of %v: change one of them, or give --scale", filled.Column, most, student.OutOf)
		default:
			filled.Warning = fmt.Sprintf("%s is out of %v, but the marks are out of %v; --scale would convert them", filled.Column, most, student.OutOf)
		}
		text := Number(&mark)
		if strings.Contains(maximum, ",") || s.Separator == ';' && !strings.Contains(maximum, ".") {
			text = strings.Replace(text, ".", ",", 1)
		}
		s.Set(rows[i].row, column, text)
		filled.Count++
	}
	for at, student := range run.Submissions {
		if !slices.Contains(pairs, at) {
			filled.Unplaced = append(filled.Unplaced, strings.TrimSpace(student.ID+" "+student.Name)+": "+cmp.Or(Number(student.Final), student.Progress()))
		}
	}
	filled.Data = s.Bytes()
	return filled, nil
}

var (
	canvasAssignment = regexp.MustCompile(`^(.*) \(\d+\)$`)
	// canvasOwn are the columns that Canvas has besides its assignments.
	canvasOwn = regexp.MustCompile(`(?i)^(student|id|sis .*|integration id|root account|section|notes|(last|first) ?name|.*(current|final|override) (score|points|grade|status)|)$`)
)

func (e Export) canvasColumn(s *sheet.Sheet, title string) (column int, maximum string, err error) {
	var assignments, named []int
	var titles []string
	for i, cell := range s.Header.Cells {
		if canvasOwn.MatchString(cell) {
			continue
		}
		assignments, titles = append(assignments, i), append(titles, fmt.Sprintf("%q", cell))
		if wanted := cmp.Or(e.Column, title); strings.EqualFold(cell, wanted) || strings.EqualFold(canvasAssignment.ReplaceAllString(cell, "$1"), wanted) {
			named = append(named, i)
		}
	}
	switch {
	case len(named) == 1:
		column = named[0]
	case len(assignments) == 1 && e.Column == "":
		column = assignments[0]
	case len(assignments) == 0:
		return 0, "", s.Errorf(s.Header, "there is no assignment's column: create the assignment in Canvas, and export the gradebook again")
	default:
		return 0, "", s.Errorf(s.Header, "say with --column which of these to fill: %s", strings.Join(titles, ", "))
	}
	for _, p := range people(s) {
		if p.isCanvasOwn() && p.Name != "" {
			maximum = p.row.Cell(column)
		}
	}
	return column, maximum, nil
}

// moodleColumn finds Grade in any language: it stands before Maximum Grade, which
// is the same number in every row.
func (e Export) moodleColumn(s *sheet.Sheet, _ string) (column int, maximum string, err error) {
	most := s.Column("maximum grade")
	for i := len(s.Header.Cells) - 1; i > 0 && most < 0 && len(s.Rows) > 0; i-- {
		first := s.Rows[0].Cell(i)
		if _, ok := parseNumber(first); ok && !slices.ContainsFunc(s.Rows, func(row sheet.Row) bool { return row.Cell(i) != first }) {
			most = i
		}
	}
	column = s.Column(cmp.Or(e.Column, "grade"))
	if column < 0 && e.Column == "" {
		column = most - 1
	}
	if column < 0 || len(s.Rows) == 0 {
		return 0, "", s.Errorf(s.Header, "there is no column for the grade: use the assignment's offline grading worksheet, or name one with --column")
	}
	return column, s.Rows[0].Cell(most), nil
}
