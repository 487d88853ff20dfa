package gradebook

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hanoikit/grader/plain"
	"hanoikit/grader/result"
)

func TestExportChangesOnlyItsCells(t *testing.T) {
	final := 72.5
	run := result.Run{Submissions: []result.Submission{
		{ID: "31", Status: result.Graded, Mark: &result.Mark{Final: &final, OutOf: 100}},
		{ID: "32", Status: result.Missing, Mark: &result.Mark{}},
		{ID: "99", Status: result.Graded, Mark: &result.Mark{Final: &final, OutOf: 100}},
	}}
	for _, test := range []struct {
		export   Export
		encoding plain.Encoding
		sheet    string // @ stands for the cell that is filled
		want     string
	}{
		{Export{LMS: "canvas", Column: "hanoi"}, plain.UTF8, "Student,ID,Section,Quiz (1),Hanoi (2),Final Score\r\n    Points Possible,,,5,100.00,(read only)\r\n" +
			"\"Zoë, \"\"Z\"\"\",31,\"A\r\nB\",4.50,@,\r\nBo,32,A,,17,\r\nCy,33,A,,,\r\n", "72.5"},
		{Export{LMS: "canvas"}, plain.Windows1252, "Student;ID;Section;Hanoi (2)\nZoë;31;A;@\nBo;32;A;17\nCy;33;A;", "72,5"},
		{Export{LMS: "moodle"}, plain.UTF8BOM, "Identifier,\"Full name\",Grade,\"Maximum Grade\"\n\"Participant 31\",Zoë,@,100.00\n\"Participant 32\",Bo,,100.00\n\"Participant 33\",Cy,,100.00\n", "72.5"},
		{Export{LMS: "moodle", Scale: true}, plain.UTF16LE, "ID,Status,Bewertung,Bestwertung\nTeilnehmer/in31,ö,@,\"10,00\"\nTeilnehmer/in32,,,\"10,00\"\nTeilnehmer/in33,,,\"10,00\"\n", `"7,25"`},
	} {
		test.export.Sheet = file(t, test.encoding.Encode(strings.Replace(test.sheet, "@", "", 1)))
		filled, err := test.export.Fill(run)
		require.NoError(t, err)
		assert.Equal(t, string(test.encoding.Encode(strings.Replace(test.sheet, "@", test.want, 1))), string(filled.Data))
		assert.Regexp(t, `^32.*: missing\|33.*: not among the results$`, strings.Join(filled.Untouched, "|"))
		assert.Equal(t, []string{"99: 72.5"}, filled.Unplaced)
	}
	_, err := Export{LMS: "moodle", Sheet: file(t, "Identifier,Grade,Maximum Grade\nParticipant 31,,10\n")}.Fill(run)
	assert.ErrorContains(t, err, "--scale", "Moodle would skip a grade over its maximum")
}

func TestExportDoesNotGuessOverOtherValues(t *testing.T) {
	final, graded := 70.0, time.Date(2027, 11, 6, 19, 0, 0, 0, time.UTC)
	mark := &result.Mark{Final: &final, OutOf: 100, Submitted: &graded}
	run := result.Run{Title: "HW 2", Submissions: []result.Submission{{ID: "1", Mark: mark}, {ID: "2", Mark: mark}, {ID: "3", Mark: mark}}}
	fill := func(e Export, text string) (Filled, error) {
		e.Sheet = file(t, text)
		return e.Fill(run)
	}
	const full = "Student,ID,HW 1 (6)\nA,1,9\nB,2,8\nC,3,EX\n"
	for _, test := range []struct {
		export      Export
		sheet, want string
	}{
		{Export{LMS: "canvas"}, full, "name it with --column"},
		{Export{LMS: "canvas"}, "id,name\n1,A\n", "no assignment's column"},
		{Export{LMS: "moodle"}, "ID number,Course total,Last downloaded\n1,,1825000000\n", "no column for the grade"},
		{Export{LMS: "canvas", Scale: true}, "Student,ID,HW 2 (7)\nPoints Possible,,0.00\nA,1,\n", "no maximum to scale to"},
	} {
		_, err := fill(test.export, test.sheet)
		assert.ErrorContains(t, err, test.want)
	}
	filled, err := fill(Export{LMS: "canvas", Column: "HW 1"}, full)
	require.NoError(t, err)
	assert.Equal(t, []string{"1 A: 9 -> 70", "2 B: 8 -> 70", "3 C: excused"}, append(filled.Replaced, filled.Untouched...))

	filled, err = fill(Export{LMS: "moodle"}, "Identifier,Grade,Last modified (submission)\n1,,2027-11-06 19:00\n2,,2027-11-09 08:00\n")
	require.NoError(t, err)
	assert.Regexp(t, `^the sheet has 2 handing in later[^|]*$`, strings.Join(filled.Warnings, "|"))
}
