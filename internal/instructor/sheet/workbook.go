package sheet

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"
)

const maxUnpacked = 256 << 20

// parseWorkbook reads the one tab of an .xlsx file that has the header, as if it had
// been saved as CSV. A line is then a row's number.
func parseWorkbook(name string, data []byte, isHeader Header) (found *Sheet, err error) {
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxUnpacked})
	if err != nil || len(book.GetSheetList()) == 0 {
		return nil, fmt.Errorf("%s is no .xlsx file that can be read: save it as CSV, or as .xlsx with no password", name)
	}
	defer func() { err = errors.Join(err, book.Close()) }()
	var foundIn string
	var skipped []Row
	for _, tab := range book.GetSheetList() {
		text, err := asCSV(book, tab)
		if err != nil {
			return nil, fmt.Errorf("%s: the tab %q cannot be read (%w): save it as CSV", name, tab, err)
		}
		switch s, err := parseText(name, text, isHeader); {
		case s == nil:
			skipped = append(skipped, split(string(text), ',')...)
		case err != nil:
			return nil, err
		case found == nil || len(found.Rows) == 0:
			found, foundIn = s, tab
		case len(s.Rows) > 0:
			return nil, fmt.Errorf("%s lists students in two tabs, %q and %q: give each as a file of its own", name, foundIn, tab)
		}
	}
	if found != nil {
		found.Skipped = slices.Concat(found.Skipped, skipped)
	}
	return found, nil
}

func asCSV(book *excelize.File, tab string) ([]byte, error) {
	rows, err := book.GetRows(tab, excelize.Options{RawCellValue: true})
	merged, _ := book.GetMergeCells(tab, true)
	for _, area := range merged { // a cell that spans rows is about each of them
		column, first, _ := excelize.CellNameToCoordinates(area.GetStartAxis())
		_, last, _ := excelize.CellNameToCoordinates(area.GetEndAxis())
		for r := first; r < min(last, len(rows)) && first > 0 && column <= len(rows[first-1]); r++ {
			rows[r] = append(rows[r], make([]string, max(column-len(rows[r]), 0))...)
			rows[r][column-1] = rows[first-1][column-1]
		}
	}
	var text bytes.Buffer
	writer := csv.NewWriter(&text)
	for r, row := range rows {
		for c, raw := range row {
			cell, _ := excelize.CoordinatesToCellName(c+1, r+1) // it has just been read
			row[c] = strings.Join(strings.Fields(meant(book, tab, cell, raw)), " ")
		}
		_ = writer.Write(row) // to memory
	}
	writer.Flush()
	return text.Bytes(), err
}

// quotedInFormat is the parts of a number format that say nothing of its kind.
var quotedInFormat = regexp.MustCompile(`"[^"]*"|\[[^\]]*\]|\\.`)

// meant returns what a cell means. That is not always what it shows, which may be
// rounded, or a date whose day and month cannot be told apart.
func meant(book *excelize.File, tab, cell, raw string) string {
	if formula, _ := book.GetCellFormula(tab, cell); raw == "" && formula != "" { // its result was not saved
		var err error
		if raw, err = book.CalcCellValue(tab, cell, excelize.Options{RawCellValue: true}); err != nil {
			return "=" + formula
		}
	}
	number, err := strconv.ParseFloat(raw, 64)
	if kind, _ := book.GetCellType(tab, cell); err != nil || kind != excelize.CellTypeNumber && kind != excelize.CellTypeUnset && kind != excelize.CellTypeFormula {
		return raw
	}
	shown, _ := book.GetCellValue(tab, cell)
	exact := strconv.FormatFloat(number, 'f', -1, 64)
	if strings.TrimLeft(shown, "0") == exact || strings.HasSuffix(shown, "%") {
		return shown
	}
	id, _ := book.GetCellStyle(tab, cell)
	style, err := book.GetStyle(id)
	if err != nil {
		return exact
	}
	isDate := style.NumFmt >= 14 && style.NumFmt <= 22 ||
		style.CustomNumFmt != nil && strings.ContainsAny(quotedInFormat.ReplaceAllString(*style.CustomNumFmt, ""), "yYdD")
	properties, _ := book.GetWorkbookProps()
	at, err := excelize.ExcelDateToTime(number, properties.Date1904 != nil && *properties.Date1904)
	switch {
	case !isDate || err != nil:
		return exact
	case !strings.Contains(exact, ".") && !strings.Contains(shown, ":"):
		return at.Format(time.DateOnly)
	default:
		return at.Round(time.Second).Format(time.DateTime)
	}
}
