package gradebook

import (
	"fmt"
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
	"hanoikit/internal/instructor/intake"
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

	require.NoError(t, Adjust(students, course.Default(), file(t, "SIS User ID,override,reason\n1001,50,appeal\n")))
	assert.Equal(t, []string{"", "50"}, []string{Number(students[0].adjustment.override), Number(students[1].adjustment.override)})
	assert.ErrorContains(t, Adjust(students, course.Default(), file(t, "id,name,override,reason\n1001,Bo,50,appeal\n")), `Bo has the id "1002"`)
}

// Hand-ins are named by a later column, one cell is blank, and numbers recur.
func TestEachMarkReachesItsOwnRow(t *testing.T) {
	const book = "Student,ID,SIS User ID,SIS Login ID,HW (7)\nAda,11,12,901,%s\nBo,12,13,902,%s\nCy,13,,903,%s\nDee,14,24,904,%s\nEve,24,25,905,%s\n"
	path := file(t, fmt.Sprintf(book, "", "", "", "", ""))
	roster, err := ReadRoster(path)
	require.NoError(t, err)
	students, c := Enrol([]intake.Handin{{ID: "901"}, {ID: "902"}, {ID: "903"}}, roster), course.Default()
	assert.ErrorContains(t, Adjust(students, c, file(t, "id,override,reason\n12,1,x")), `fits several students: write one of ["901" "902"]`)
	require.NoError(t, Adjust(students, c, file(t, "id,override,reason\n901,1,x\n902,2,x\n903,3,x\n14,4,x\n24,5,x")))
	var run result.Run
	for _, s := range students {
		submission := result.Submission{ID: s.IDs[0], Status: result.Graded}
		if s.Handin == nil {
			submission.Status = result.Missing
		}
		run.Submissions = append(run.Submissions, s.Mark(submission, nil, c))
	}
	filled, err := Export{LMS: "canvas", Sheet: path}.Fill(run)
	require.NoError(t, err)
	assert.Equal(t, fmt.Sprintf(book, "1", "2", "3", "4", "5"), string(filled.Data))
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
		err := Adjust(students, c, file(t, "id,hw1,extension,days late,override,reason\n"+row))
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
		"b,1": `the nearest is "a"`, "a,11": "from 0 to 10", "a,1,,,90": "needs a reason", "a,1\na,2": "f:2 gives a another hw1", "a,1,11/07/2027 10:00": "year first",
		"a,1,2027-01-08 20:00": "before the course's due time", "a,1,48 hours": "whole number of days",
	} {
		_, err := mark(intake.Handin{ID: "a"}, row)
		assert.ErrorContains(t, err, want)
	}
	err = Adjust(Enrol([]intake.Handin{{ID: "a"}}, nil), c, file(t, "id,submitted,days_late\na,2027-11-09 10:00,0"))
	assert.ErrorContains(t, err, "submitted 3 days late, but days_late is 0")

	c.Late.AssumeOnTime = true
	for want, h := range map[string]intake.Handin{"80|0|80|graded": {ID: "a"}, "80|||pending": {ID: "a", Late: &yes}} {
		got, err := mark(h, "a,10")
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
}
