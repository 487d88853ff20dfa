package gradebook

import (
	"path/filepath"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hanoikit/grader/course"
	"hanoikit/grader/plain"
	"hanoikit/grader/result"
	"hanoikit/grader/source"
	"hanoikit/internal/intake"
	"hanoikit/internal/sheet"
	"hanoikit/internal/testkit"
)

func file[Text string | []byte](t *testing.T, content Text) string {
	return filepath.Join(testkit.Write(t, source.Files{"f": []byte(content)}), "f")
}

func TestARosterReadsTheSameHoweverItWasSaved(t *testing.T) {
	const clean = "id,name\n00123,\"Sample, Zoë\"\nb7,Sample Bo\n"
	for name, data := range map[string][]byte{
		"clean":      []byte(clean),
		"BOM, CRLF":  plain.UTF8BOM.Encode(strings.ReplaceAll(clean, "\n", "\r\n")),
		"fenced":     []byte("```csv\n" + clean + "```\n"),
		"old Mac":    []byte(strings.ReplaceAll(clean, "\n", "\r")),
		"1252":       plain.Windows1252.Encode("sep=;\nid;name\n00123;Sample, Zoë\nb7;Sample Bo"),
		"UTF-16":     plain.UTF16LE.Encode("Student ID\tFull Name\t\n00123\tSample, Zoë\t\n\t\t\nb7\tSample Bo\t\n"),
		"title rows": []byte("Puzzles, autumn\n\n Name , ID ,Section\n\"Sample, Zoë\",\"=\"\"00123\"\"\",1\n,,\nSample Bo, b7 \n"),
		"Canvas":     []byte("Student,ID,Section\n    Points Possible,,\n\"Sample, Zoë\",00123,A\nSample Bo,b7,A\n"),
	} {
		roster, err := ReadRoster(file(t, data))
		require.NoError(t, err, name)
		require.Len(t, roster, 2, name)
		assert.Equal(t, []string{"00123", "Sample, Zoë", "b7", "Sample Bo"}, []string{roster[0].IDs[0], roster[0].Name, roster[1].IDs[0], roster[1].Name}, name)
	}
	for text, want := range map[string]string{
		"who,name\na,A\n":          `no header with a column "id"`,
		"id,name\na,A\na,B\n":      `f:3: the id "a" is on line 2 too`,
		"id,name\na,Sample, Ada\n": "f:2: the row has more cells",
		"id,name\na,\"A\nb,B\n":    "f:2: a quote opens here",
		"PK\x03\x04":               "save it as CSV",
	} {
		_, err := ReadRoster(file(t, text))
		assert.ErrorContains(t, err, want)
	}
}

func TestEnrolMatchesOnlyWhatIsUnambiguous(t *testing.T) {
	ids := func(handins, roster string) (got []string) {
		var in []intake.Handin
		for id := range strings.FieldsSeq(handins) {
			in = append(in, intake.Handin{ID: id})
		}
		people, err := ReadRoster(file(t, "id,name\n"+roster))
		require.NoError(t, err)
		for _, s := range Enrol(in, people) {
			got = append(got, s.IDs[0]+"="+s.Name)
			if s.Handin == nil {
				got[len(got)-1] += " missing"
			}
		}
		return got
	}
	assert.Equal(t, []string{"00123=N", "Ada=Upper", "BO=B", "ada=Lower", "cy=C missing", "zoe\u0308=Z"},
		ids("ada Ada BO 00123 zoe\u0308", "ada,Lower\nAda,Upper\nbo,B\n123,N\nzoë,Z\ncy,C\n"))
	assert.Equal(t, []string{"ADA=", "Ada=One missing", "ada=Two missing"}, ids("ADA", "Ada,One\nada,Two\n"))
	assert.Equal(t, []string{"cs-hw-a-bo=A", "cs-hw-bo=B"}, ids("cs-hw-bo cs-hw-a-bo", "bo,B\na-bo,A\n"))
	assert.Equal(t, []string{"hw-cy=C", "hw-uni-a=A", "hw-uni-b=B"}, ids("hw-uni-a hw-uni-b hw-cy", "uni-a,A\nuni-b,B\ncy,C\n"))
}

// Ada's number in the LMS is Bo's number at the university.
func TestANumberMeansWhatItsColumnSays(t *testing.T) {
	roster, err := ReadRoster(file(t, "Student,ID,SIS User ID\nAda,1001,2417\nBo,1002,1001\nCy,1003,2419\n"))
	require.NoError(t, err)
	enrol := func(ids ...string) (students []Student, names string) {
		var handins []intake.Handin
		for _, id := range ids {
			handins = append(handins, intake.Handin{ID: id})
		}
		students = Enrol(handins, roster)
		for _, s := range students {
			if s.Handin != nil {
				names += s.IDs[0] + "=" + s.Name + " "
			}
		}
		return students, names
	}
	_, names := enrol("1001", "2419")
	assert.Equal(t, "1001=Bo 2419=Cy ", names)
	_, names = enrol("1002", "1003", "2417")
	assert.Equal(t, "1002=Bo 1003=Cy 2417= ", names)
	students, names := enrol("1001", "1002")
	require.Equal(t, "1001=Ada 1002=Bo ", names)

	require.NoError(t, Adjust(students, file(t, "SIS User ID,override,reason\n1001,50,appeal\n"), course.Default()))
	assert.Equal(t, []string{"", "50"}, []string{Number(students[0].adjustment.override), Number(students[1].adjustment.override)})
	assert.ErrorContains(t, Adjust(students, file(t, "id,name,override,reason\n1001,Bo,50,appeal\n"), course.Default()), `Bo has the id "1002"`)
}

func TestFinalMarks(t *testing.T) {
	c, err := course.Load(file(t, "[written]\nhw1 = 10\n[late]\ndue = \"2027-11-06 20:00 America/New_York\"\npercent_per_day = 10\n"))
	require.NoError(t, err)
	at := func(text string) intake.Handin {
		submitted, err := time.Parse(time.DateTime, text)
		require.NoError(t, err)
		return intake.Handin{ID: "a", Submitted: submitted, Zoneless: true}
	}
	yes, no, score := true, false, 70
	mark := func(h intake.Handin, row string) (string, error) {
		students := Enrol([]intake.Handin{h}, nil)
		err := Adjust(students, file(t, "id,hw1,extension,days late,override,reason\n"+row), c)
		s := students[0].Mark(result.Submission{Status: result.Graded, Score: &score, Max: 100}, nil, c)
		return strings.Join([]string{Number(s.Raw), Number(s.Penalty), Number(s.Final), s.Progress()}, "|"), err
	}
	for _, test := range []struct {
		handin    intake.Handin
		row, want string
	}{
		{at("2027-11-06 20:00:00"), "a,10", "80|0|80|graded"},
		{at("2027-11-07 19:30:00"), "a,10", "80|8|72|graded"}, // 24.5 hours, as the clocks go back
		{at("2027-11-07 20:00:01"), "a,10", "80|16|64|graded"},
		{at("2028-11-07 20:00:00"), "a,10", "80|80|0|graded"},
		{at("2027-11-07 19:30:00"), "a,0,,,90,appeal", "90|9|81|graded"},
		{at("2027-11-07 19:30:00"), "a,0,,,90,appeal\nA,,2027-11-08 12:00", "90|0|90|graded"},
		{at("2027-11-08 19:30:00"), "a,\"2,5\",1 day", "72.5|7.25|65.25|graded"},
		{at("2027-11-07 19:30:00"), "a,1.0E+01,07.11.2027 20:00", "80|0|80|graded"},
		{at("2027-11-06 10:00:00"), "a,", "|||pending"},
		{intake.Handin{ID: "a"}, "a,10", "80|||pending"},
		{intake.Handin{ID: "a", Late: &no}, "a,10", "80|0|80|graded"},
		{intake.Handin{ID: "a", Late: &yes}, "a,10", "80|||pending"},
		{intake.Handin{ID: "a", Late: &yes}, "a,10,1,3", "80|16|64|graded"},
		{intake.Handin{ID: "a", Late: &yes}, "a,10,2027-11-06 21:00,3", "80|||pending"}, // two days, or three
		{intake.Handin{ID: "a", Late: &yes}, "a,10,2027-11-08 12:00,1", "80|0|80|graded"},
	} {
		got, err := mark(test.handin, test.row)
		require.NoError(t, err)
		assert.Equal(t, test.want, got, "%v %q", test.handin.Submitted, test.row)
	}
	for row, want := range map[string]string{
		"b,1": `the nearest is "a"`, "a,11": "from 0 to 10", "a,1,,,90": "needs a reason", "a,1\na,2": "line 2 gives a another hw1", "a,1,11/07/2027 10:00": "year first",
		"a,1,2027-01-08 20:00": "before the course's due time", "a,1,48 hours": "whole number of days",
	} {
		_, err := mark(intake.Handin{ID: "a"}, row)
		assert.ErrorContains(t, err, want)
	}
	err = Adjust(Enrol([]intake.Handin{{ID: "a"}}, nil), file(t, "id,submitted,days_late\na,2027-11-09 10:00,0"), c)
	assert.ErrorContains(t, err, "submitted 3 days late, but days_late is 0")

	c.Late.AssumeOnTime = true
	for want, h := range map[string]intake.Handin{"80|0|80|graded": {ID: "a"}, "80|||pending": {ID: "a", Late: &yes}} {
		got, err := mark(h, "a,10")
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
}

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

func TestNoCellStartsAFormula(t *testing.T) {
	assert.Equal(t, "\ufeff'=1+1,' @x,'-2,\\x1b[31m,a\\nb\r\n", string(sheet.ForExcel([][]string{{"=1+1", " @x", "-2", "\x1b[31m", "a\nb"}})))
}

func FuzzSheet(f *testing.F) {
	f.Add([]byte("x\nid;name\r\n1; \"a\nb\";\n\n2"))
	f.Add([]byte("id,b,c\n1,\"x\" ,y\r2,"))
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := sheet.Parse("f", data, "id")
		if err != nil {
			return
		}
		for _, row := range s.Rows {
			s.Set(row, len(s.Header.Cells)-1, "4242")
		}
		text, _ := plain.Decode(s.Bytes())
		require.GreaterOrEqual(t, strings.Count(text, "4242"), len(s.Rows))
	})
}
