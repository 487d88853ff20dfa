package sheet

import (
	"encoding/csv"
	"slices"
	"strings"
	"unicode/utf8"

	"hanoikit/grader/plain"
)

type edit struct {
	start, end, column int
	text               string
}

// Set puts ASCII text on one line in a cell. A row's cells are set from left to right.
func (s *Sheet) Set(row Row, column int, text string) {
	if strings.ContainsAny(text, string(s.Separator)+`"`) {
		text = `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	if last := len(row.Cells) - 1; column > last {
		end := row.starts[last+1] - 1
		if n := len(s.edits); n > 0 && s.edits[n-1].end == end {
			last = max(last, s.edits[n-1].column)
		}
		s.edits = append(s.edits, edit{end, end, column, strings.Repeat(string(s.Separator), column-last) + text})
		return
	}
	// The next cell starts after the separator, and after any spaces that follow it.
	end := row.starts[column+1] - 1
	if column < len(row.Cells)-1 {
		end = strings.LastIndexByte(s.text[:end+1], byte(s.Separator))
	}
	s.edits = append(s.edits, edit{row.starts[column], end, column, text})
}

// Bytes returns the file with its cells set, saved as it was.
func (s *Sheet) Bytes() []byte {
	slices.SortStableFunc(s.edits, func(a, b edit) int { return a.start - b.start })
	// A sheet in another code page is read as Windows-1252, in which a few bytes mean
	// nothing. So what is not changed is copied from the file, a byte for each character.
	kept, copied := func(part string) string { return part }, 0
	encode := s.encoding.Encode
	if s.encoding == plain.Windows1252 {
		encode = func(text string) []byte { return []byte(text) }
		kept = func(part string) string {
			start := copied
			copied += utf8.RuneCountInString(part)
			return string(s.data[start:copied])
		}
	}
	var text strings.Builder
	done := 0
	for _, e := range s.edits {
		text.WriteString(kept(s.text[done:e.start]) + e.text)
		kept(s.text[e.start:e.end])
		done = e.end
	}
	return encode(text.String() + kept(s.text[done:]))
}

// ForExcel returns rows as a file that Excel opens as UTF-8, and in which no cell
// starts a formula.
func ForExcel(rows [][]string) []byte {
	var text strings.Builder
	writer := csv.NewWriter(&text)
	writer.UseCRLF = true
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = plain.Line(cell)
			if strings.IndexAny(strings.TrimSpace(cells[i]), "=+-@＝＋－＠") == 0 {
				cells[i] = "'" + cells[i]
			}
		}
		_ = writer.Write(cells) // to memory
	}
	writer.Flush()
	return plain.UTF8BOM.Encode(text.String())
}
