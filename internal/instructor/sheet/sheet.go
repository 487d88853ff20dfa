// Package sheet reads tables as spreadsheets and people save them, and changes
// single cells without disturbing a byte of the rest.
package sheet

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"hanoikit/grader/plain"
)

// maxTitleRows is how many rows may stand above the header.
const maxTitleRows = 20

// A Sheet is a table with a header.
type Sheet struct {
	Name      string
	Header    Row
	Rows      []Row // below the header, less the blank ones
	Skipped   []Row // above the header, or in tabs that have none
	Separator rune

	data     []byte
	text     string
	encoding plain.Encoding
	edits    []edit
}

// A Row is one record.
type Row struct {
	Line  int
	Cells []string // tidied

	starts []int // the offset of each cell, then one past the end of the last
}

// Cell returns a cell, or "" if the row has no such column.
func (r Row) Cell(column int) string {
	if column < 0 || column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

// A Header reports whether a sheet's header is the one sought. The sheet's rows are set.
type Header func(*Sheet) bool

// Titled is a header that has a column by one of some titles.
func Titled(titles ...string) Header { return func(s *Sheet) bool { return s.Column(titles...) >= 0 } }

// Read reads a sheet that is text or an .xlsx file, from its header down.
func Read(path string, isHeader Header) (*Sheet, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return Parse(path, data, isHeader)
}

// Parse is Read on a file's contents.
func Parse(name string, data []byte, isHeader Header) (*Sheet, error) {
	parse := parseText
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")) {
		parse = parseWorkbook
	}
	s, err := parse(name, data, isHeader)
	if s == nil && err == nil {
		err = fmt.Errorf(`%s has no header with a column "id": add one as its first row`, name)
	}
	return s, err
}

// parseText returns nil if there is no header.
func parseText(name string, data []byte, isHeader Header) (*Sheet, error) {
	text, encoding := plain.Decode(data)
	var best *Sheet
	for _, separator := range ",;\t|" {
		s := &Sheet{Name: name, Separator: separator, data: data, text: text, encoding: encoding}
		rows := split(text, separator)
		for i, row := range rows[:min(len(rows), maxTitleRows)] {
			if s.Skipped, s.Header, s.Rows = rows[:i], row, rows[i+1:]; isHeader(s) {
				s.Rows = slices.DeleteFunc(s.Rows, func(r Row) bool { return slices.Equal(r.Cells, row.Cells) })
				if best == nil || len(row.Cells) > len(best.Header.Cells) {
					best = s
				}
				break
			}
		}
	}
	if best == nil {
		return nil, nil
	}
	return best, best.checkRows()
}

// checkRows finds the slips that would put a value in the wrong column or row.
func (s *Sheet) checkRows() error {
	for _, row := range s.Rows {
		if len(row.Cells) > len(s.Header.Cells) && strings.Join(row.Cells[len(s.Header.Cells):], "") != "" {
			return s.Errorf(row, "the row has more cells than the header; put quotes round a cell that holds %q", s.Separator)
		}
		for i := range row.Cells {
			raw := strings.TrimSpace(s.text[row.starts[i]:max(row.starts[i+1]-1, row.starts[i])])
			if strings.HasPrefix(raw, `"`) && strings.ContainsAny(raw, "\r\n") && (strings.Count(raw, `"`)%2 == 1 || !strings.HasSuffix(raw, `"`) ||
				strings.Contains(strings.ReplaceAll(raw[1:len(raw)-1], `""`, ""), `"`)) {
				return s.Errorf(row, "a quote opens here and is not closed")
			}
		}
	}
	return nil
}

// split returns the rows of text that are not blank.
func split(text string, separator rune) []Row {
	if !strings.Contains(text, "\n") {
		text = strings.ReplaceAll(text, "\r", "\n") // which moves nothing
	}
	lineStarts := []int{0}
	for line := range strings.Lines(text) {
		lineStarts = append(lineStarts, lineStarts[len(lineStarts)-1]+len(line))
	}
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = separator, -1, true, separator != '\t'
	var rows []Row
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return rows
		}
		var row Row
		for i, cell := range cells {
			line, column := reader.FieldPos(i)
			row.Cells, row.starts = append(row.Cells, tidy(cell)), append(row.starts, lineStarts[line-1]+column-1)
		}
		// A table pasted from a chat or a README may still have its fence.
		if all := strings.Join(row.Cells, ""); all != "" && !strings.HasPrefix(all, "```") {
			row.Line, _ = reader.FieldPos(0)
			row.starts = append(row.starts, max(len(strings.TrimRight(text[:reader.InputOffset()], "\r\n")), row.starts[len(cells)-1])+1)
			rows = append(rows, row)
		}
	}
}

// keptAsText is how spreadsheets are told not to take a cell for a number.
var keptAsText = regexp.MustCompile(`^(?:="(.*)"|'(\d+))$`)

func tidy(cell string) string {
	cell = strings.TrimFunc(cell, func(r rune) bool {
		return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' || r == '\x1a' || r == 0
	})
	return keptAsText.ReplaceAllString(strings.ReplaceAll(cell, "\u00a0", " "), "$1$2")
}

// Key returns a title without its case, spaces and punctuation.
func Key(title string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, title)
}

// Column returns the column with the first of titles that the header has, or -1.
func (s *Sheet) Column(titles ...string) int {
	for _, title := range titles {
		if at := slices.IndexFunc(s.Header.Cells, func(cell string) bool { return Key(cell) == Key(title) }); at >= 0 {
			return at
		}
	}
	return -1
}

// Errorf returns an error at a row's line.
func (s *Sheet) Errorf(row Row, format string, args ...any) error {
	return fmt.Errorf("%s:%d: %s", s.Name, row.Line, fmt.Sprintf(format, args...))
}
