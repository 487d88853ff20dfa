package gradebook

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"hanoikit/grader/result"
	"hanoikit/internal/instructor/intake"
)

// LMSs are the systems whose sheets can be filled.
var LMSs = []string{"canvas", "moodle"}

// An Export asks for one column of an LMS's sheet to be filled.
type Export struct {
	LMS    string // one of LMSs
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
	// Replaced are the cells that held another mark, Untouched the rows that were left
	// as they were, and Unplaced the students who have no row.
	Replaced, Untouched, Unplaced []string
	// Participants are the rows of a worksheet whose students have final marks.
	Participants []Participant
	// ByName are the marks that were placed by a name alone.
	ByName   []string
	Warnings []string
}

// A Participant is a row of Moodle's worksheet, and the index of its submission in the run.
type Participant struct {
	ID, Name   string
	Submission int
}

// Fill puts each final mark in its student's row. Any other cell keeps its value,
// since a blank one would erase a grade.
func (e Export) Fill(run result.Run) (Filled, error) {
	s, err := readPeople(e.Sheet)
	if err != nil {
		return Filled{}, err
	}
	find := e.canvasColumn
	if e.LMS == "moodle" {
		find = e.moodleColumn
	}
	to, err := find(s, run.Title)
	if err != nil {
		return Filled{}, err
	}
	rows := slices.DeleteFunc(people(s), Person.isCanvasOwn)
	var claims []claim
	for _, student := range run.Submissions {
		claims = append(claims, claimOf(student))
	}
	filled, owners := Filled{Column: s.Header.Cell(to.column)}, slices.Repeat([]int{-1}, len(rows))
	for at, v := range join(claims, rows) {
		student := run.Submissions[at]
		for _, row := range v.rows {
			owners[row] = at
		}
		if v.rows == nil {
			filled.Unplaced = append(filled.Unplaced, strings.TrimSuffix(strings.TrimSpace(student.ID+" "+student.Name)+": "+cmp.Or(Number(student.Final), student.Progress())+". "+v.doubt, ". "))
		} else if v.note != "" && student.Final != nil {
			filled.ByName = append(filled.ByName, student.ID+": "+v.note)
		}
	}

	doubtful, comments := 0, worksheetOf(s).comments
	for i, row := range rows {
		at := owners[i]
		who, old := strings.TrimSpace(strings.Join(row.IDs[:min(1, len(row.IDs))], "")+" "+row.Name), row.row.Cell(to.column)
		if id := row.byTitle[participant]; at >= 0 && run.Submissions[at].Final != nil && id != "" {
			filled.Participants = append(filled.Participants, Participant{id, row.Name, at})
		}
		switch {
		case at < 0:
			filled.Untouched = append(filled.Untouched, who+": not among the results")
		case run.Submissions[at].Final == nil:
			filled.Untouched = append(filled.Untouched, who+": "+run.Submissions[at].Progress())
		case strings.EqualFold(old, "EX"):
			filled.Untouched = append(filled.Untouched, who+": excused")
		case row.locked:
			filled.Untouched = append(filled.Untouched, who+": Moodle will not let this grade be changed; the mark is "+Number(run.Submissions[at].Final))
		default:
			mark, err := e.convert(run.Submissions[at].Mark, to, &filled)
			if err != nil {
				return Filled{}, err
			}
			text := Number(&mark)
			if strings.Contains(to.maximum, ",") || s.Separator == ';' && !strings.Contains(to.maximum, ".") {
				text = strings.Replace(text, ".", ",", 1)
			}
			if was, ok := parseNumber(old); old != "" && old != "-" && (!ok || rounded(was) != rounded(mark)) {
				filled.Replaced = append(filled.Replaced, fmt.Sprintf("%s: %s -> %s", who, old, text))
			}
			if row.handedInAfter(run.Submissions[at].Submitted) {
				filled.warn("the sheet has %s handing in later than the time that was graded: grade again, with this sheet as --roster", who)
			}
			s.Set(row.row, to.column, text)
			if old := row.row.Cell(comments); e.LMS == "moodle" && comments > to.column && (old == "" || strings.HasPrefix(old, ourComment)) {
				s.Set(row.row, comments, moodleComment(run.Submissions[at], run.Written, mark))
			} else if e.LMS == "moodle" && old != "" {
				filled.warn("the comments that the worksheet has already were kept")
			}
			filled.Count++
			doubtful += min(len(run.Submissions[at].Review), 1)
		}
	}
	if doubtful > 0 {
		filled.warn("the class's page lists %d of these marks under Needs attention", doubtful)
	}
	if to.guessed && len(filled.Replaced) > max(filled.Count/2, 1) {
		return Filled{}, fmt.Errorf("the column %q is already full of other values: if it is the right one, name it with --column", filled.Column)
	}
	filled.Data = s.Bytes()
	return filled, nil
}

func claimOf(s result.Submission) claim {
	c := claim{id: s.ID, kind: intake.Kind(s.Kind), name: s.Name, ids: titled(s.Roster), isPerson: len(s.Roster) > 0}
	if len(s.Roster) == 0 {
		c.ids = c.ids.with(column{title: alias}, s.Aliases...)
	}
	// An id that came from the roster is there already, under a title that says what it is.
	if c.kind != intake.Unknown || !slices.Contains(slices.Collect(maps.Values(s.Roster)), strings.TrimRight(s.ID, "+")) {
		c.ids = c.ids.with(column{handedIn, c.kind}, s.ID)
	}
	return c
}

func (f *Filled) warn(format string, args ...any) {
	if warning := fmt.Sprintf(format, args...); !slices.Contains(f.Warnings, warning) {
		f.Warnings = append(f.Warnings, warning)
	}
}

// convert returns a final mark as the sheet should hold it.
func (e Export) convert(mark *result.Mark, to target, filled *Filled) (float64, error) {
	final := *mark.Final
	most, hasMaximum := parseNumber(to.maximum)
	switch {
	case e.Scale && (!hasMaximum || most == 0):
		return 0, fmt.Errorf("the sheet gives %s no maximum to scale to: set its points in the LMS and export again, or leave out --scale", filled.Column)
	case !hasMaximum || most == mark.OutOf:
	case e.Scale && mark.OutOf > 0:
		final *= most / mark.OutOf
	case final > most:
		return 0, fmt.Errorf("%s is out of %v, but the marks are out of %v: change one of them, or give --scale", filled.Column, most, mark.OutOf)
	default:
		filled.warn("%s is out of %v, but the marks are out of %v; --scale would convert them", filled.Column, most, mark.OutOf)
	}
	return final, nil
}

// handedInAfter reports whether Moodle's worksheet has a later time than one that
// was read on the same clock.
func (p Person) handedInAfter(graded *time.Time) bool {
	if graded == nil {
		return false
	}
	at := readTime(p.submitted, graded.Location())
	return at != nil && at.After(*graded)
}
