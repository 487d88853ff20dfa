package sheet_test

import (
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"hanoikit/internal/instructor/sheet"
)

func TestAWorkbookIsReadAsItsCellsAreMeant(t *testing.T) {
	book := excelize.NewFile()
	styled := func(cell string, style excelize.Style) {
		id, err := book.NewStyle(&style)
		require.NoError(t, err)
		require.NoError(t, book.SetCellStyle("Sheet1", cell, cell, id))
	}
	padded := "00000"
	require.NoError(t, book.SetSheetRow("Sheet1", "A3", &[]string{"id", "long", "hw1", "submitted", "sum", "text"}))
	require.NoError(t, book.SetSheetRow("Sheet1", "A4", &[]float64{123, 123456789012, 3.5}))
	require.NoError(t, book.SetCellValue("Sheet1", "D4", time.Date(2027, 11, 7, 19, 30, 0, 0, time.UTC)))
	require.NoError(t, book.SetCellFormula("Sheet1", "E4", "C4+1"))
	require.NoError(t, book.SetCellStr("Sheet1", "F4", "007"))
	styled("A4", excelize.Style{CustomNumFmt: &padded})
	styled("C4", excelize.Style{NumFmt: 1}) // shown as 4
	parse := func() (*sheet.Sheet, error) {
		data, err := book.WriteToBuffer()
		require.NoError(t, err)
		return sheet.Parse("f.xlsx", data.Bytes(), sheet.Titled("id"))
	}
	s, err := parse()
	require.NoError(t, err)
	assert.Equal(t, []string{"00123", "123456789012", "3.5", "2027-11-07 19:30:00", "4.5", "007"}, s.Rows[0].Cells)
	assert.Equal(t, 4, s.Rows[0].Line)

	require.NoError(t, errors.Join(book.SetCellStr("Sheet1", "A5", "b"), book.MergeCell("Sheet1", "C4", "C5")))
	s, err = parse()
	require.NoError(t, err)
	assert.Equal(t, "3.5", s.Rows[1].Cell(2))

	_, err = book.NewSheet("More")
	require.NoError(t, err)
	require.NoError(t, book.SetSheetCol("More", "A1", &[]string{"id", "b"}))
	_, err = parse()
	assert.ErrorContains(t, err, `two tabs, "Sheet1" and "More"`)
}

func TestASheetInAnotherCodePageKeepsItsBytes(t *testing.T) {
	const before = "id,name,mark\n1,\x81\x8d\xe9," // as Shift JIS might have it
	s, err := sheet.Parse("f", []byte(before+"\xe9\n2,\x90,\n"), sheet.Titled("id"))
	require.NoError(t, err)
	s.Set(s.Rows[0], 2, "7")
	assert.Equal(t, before+"7\n2,\x90,\n", string(s.Bytes()))
}
