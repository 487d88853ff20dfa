package gradebook

import (
	"regexp"
	"slices"
	"strings"

	"hanoikit/internal/instructor/sheet"
	"hanoikit/internal/instructor/stamp"
)

// maxMoodleGrade tells a maximum from other numbers that every row shares, such as a time.
const maxMoodleGrade = 10_000

var (
	// numbered is "Participant 123", in any language.
	numbered = regexp.MustCompile(`^(\pL[\pL\pM/() -]+\pL\pM*)[) ]*(\d+)$`)
	// Only these two need words. A language that they lack loses a note, and no mark.
	draft = regexp.MustCompile(`(?i)^(draft|entwurf|brouillon|borrador|rascunho|bozza|concept|zirriborroa|черновик|草稿|下書き)`)
	no    = regexp.MustCompile(`(?i)^(no|non|nein|nee|não|nie|nej|nei|ei|ez|ne|нет|否|いいえ|아니[오요])$`)
)

// A worksheet is the columns of Moodle's grading worksheet, each -1 if it is not there.
// Its titles follow the user's language, but its order does not: identifier, name, ...,
// status, group, grade, maximum, whether the grade can be changed, time handed in.
type worksheet struct {
	id, name, group, grade, maximum, changeable, submitted, comments int
}

func everyRow(s *sheet.Sheet, column int, holds func(cell string) bool) bool {
	return len(s.Rows) > 0 && !slices.ContainsFunc(s.Rows, func(row sheet.Row) bool { return !holds(row.Cell(column)) })
}

// worksheetOf finds the columns by their titles, or else by what they hold. If id is
// -1, the sheet is not Moodle's.
func worksheetOf(s *sheet.Sheet) worksheet {
	w := worksheet{comments: s.Column("feedback comments"), id: -1, name: -1, group: -1, grade: s.Column("grade"), maximum: s.Column("maximum grade"),
		changeable: s.Column("grade can be changed"), submitted: s.Column("last modified (submission)")}
	for i := len(s.Header.Cells) - 1; i > 1 && w.maximum < 0 && len(s.Rows) > 0; i-- {
		first := s.Rows[0].Cell(i)
		if n, ok := parseNumber(first); ok && n <= maxMoodleGrade && everyRow(s, i, func(cell string) bool { return cell == first }) {
			w.maximum = i
		}
	}
	firstTime, lastTime := -1, -1
	for i := len(s.Header.Cells) - 1; i > w.maximum && w.maximum > 0; i-- {
		if everyRow(s, i, func(cell string) bool { return cell == "-" || stamp.Holds(cell) }) {
			firstTime, lastTime = i, max(lastTime, i)
		}
	}
	// Ids such as stu001 have the same shape, so a word that is not known needs the rest of a worksheet round it.
	for _, column := range []int{0, s.Column("identifier")} {
		isTitled := column == s.Column("identifier") && s.Column("grade", "status", "full name") >= 0
		if word := participantWord(s, column); word != "" && (nameOf(word) == nil || isTitled || firstTime > 0) {
			w.id = column
		}
	}
	if w.id < 0 || w.maximum < 0 || w.grade >= 0 {
		return w
	}
	if w.maximum > 3 && !slices.ContainsFunc(s.Rows[1:], func(row sheet.Row) bool { return len(s.Rows) < 4 && row.Cell(1) == s.Rows[0].Cell(1) }) {
		w.name = 1
	}
	if lastTime > firstTime && lastTime == len(s.Header.Cells)-2 { // after the times of handing in and of grading
		w.comments = lastTime + 1
	}
	w.group, w.changeable, w.submitted = w.maximum-2, max(firstTime-1, w.maximum+1), firstTime
	return w
}

// participantWord returns the word that stands before a number in every cell of a column, or "".
func participantWord(s *sheet.Sheet, column int) string {
	word := func(cell string) string {
		if match := numbered.FindStringSubmatch(cell); match != nil {
			return match[1]
		}
		return ""
	}
	if len(s.Rows) == 0 {
		return ""
	}
	if first := word(s.Rows[0].Cell(column)); everyRow(s, column, func(cell string) bool { return word(cell) == first }) {
		return first
	}
	return ""
}

// bare returns an id without any word for a participant before it.
func bare(id string) string {
	if match := numbered.FindStringSubmatch(id); match != nil && nameOf(match[1]) == nil {
		return match[2]
	}
	return id
}

// fill adds what the worksheet says of a student.
func (w worksheet) fill(p *Person) {
	p.submitted = p.row.Cell(w.submitted)
	p.locked = no.MatchString(p.row.Cell(w.changeable))
	if w.id < 0 {
		return
	}
	id := numbered.ReplaceAllString(p.row.Cell(w.id), "$2")
	for title, written := range p.byTitle {
		if written == p.row.Cell(w.id) {
			p.byTitle[title] = id
		}
	}
	p.byTitle[participant] = id
	if p.Name == "" {
		p.Name = p.row.Cell(w.name)
	}
	if p.group == "" {
		p.maybeGroup = p.row.Cell(w.group)
	}
	// Of a status's parts, only an extension has a time in it.
	last := len(p.row.Cells)
	if w.maximum > 0 {
		last = min(last, w.maximum)
	}
	for _, cell := range p.row.Cells[:last] {
		for part := range strings.SplitSeq(strings.ReplaceAll(cell, "\n", " - "), " - ") {
			if stamp.Holds(part) && cell != p.submitted {
				p.extension = part
			}
		}
	}
	p.isDraft = slices.ContainsFunc(p.row.Cells[min(2, last):last], draft.MatchString)
}
