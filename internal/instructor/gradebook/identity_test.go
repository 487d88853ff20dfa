package gradebook

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hanoikit/grader/course"
	"hanoikit/grader/result"
	"hanoikit/grader/source"
	"hanoikit/internal/instructor/intake"
	"hanoikit/internal/testkit"
)

// marked reads a download whose every file is code that earns the mark given for its
// name, and returns the class as a run would.
func marked(t *testing.T, download map[string]int, roster string, c *course.Course) result.Run {
	return markedWith(t, source.Files{}, download, roster, c)
}

// markedWith is marked, for a download that has other files too.
func markedWith(t *testing.T, files source.Files, download map[string]int, roster string, c *course.Course) (run result.Run) {
	for name, mark := range download {
		files[name] = fmt.Appendf(nil, "package rings // %d\nfunc F() {}\n", mark)
	}
	class, err := intake.Open(testkit.Write(t, files), []string{"rings"})
	require.NoError(t, err)
	var rows []Person
	if roster != "" {
		rows, err = ReadRoster(file(t, roster))
		require.NoError(t, err)
	}
	for _, s := range Enrol(class.Handins, rows) {
		submission := result.Submission{ID: s.IDs[0], Status: result.Missing, Max: 100, Notes: []string{"Nothing."}}
		if s.Handin != nil {
			work, err := s.Handin.Read()
			require.NoError(t, err)
			submission.Status, submission.Score = result.Graded, new(int)
			_, err = fmt.Sscanf(string(work.Files[work.Files.Paths()[0]]), "package rings // %d", submission.Score)
			require.NoError(t, err)
		}
		run.Submissions = append(run.Submissions, s.Mark(submission, nil, c))
	}
	return run
}

func finals(run result.Run) string {
	var all []string
	for _, s := range run.Submissions {
		all = append(all, fmt.Sprintf("%s=%s", s.Name, Number(s.Final)))
	}
	return strings.Join(all, "|")
}

func said(run result.Run) (text string) {
	for _, s := range run.Submissions {
		text += strings.Join(append(s.Notes, s.Review...), "\n") + "\n"
	}
	return text
}

const (
	moodleFile  = "_assignsubmission_file/rings.go"
	moodleTeams = "Identifier,Full name,Status,Group,Grade,Maximum Grade\nParticipant 11,Ann Ash,,Team Red,%s,100.00\n" +
		"Participant 12,Bo Birch,,Team Blue,%s,100.00\nParticipant 13,Cy Cole,,Team Red,%s,100.00\nParticipant 14,Di Dunn,,Default group,%s,100.00\n"
)

func TestWhoseWorkItIs(t *testing.T) {
	for name, test := range map[string]struct {
		download           map[string]int
		roster, want, says string
	}{
		"Moodle's groups": {map[string]int{"Team Red_12" + moodleFile: 70, "Default group" + moodleFile: 50}, fmt.Sprintf(moodleTeams, "", "", "", ""),
			"Ann Ash=70|Bo Birch=|Cy Cole=70|Di Dunn=50", "the group Team Red"},
		"a group that the worksheet lacks": {map[string]int{"Team Red_12" + moodleFile: 70, "Team Green_11" + moodleFile: 50},
			"Identifier,Group\nParticipant 11,Team Blue\nParticipant 13,Team Red\n", "Team Green=|=|=70", `Nobody in the sheet is in the group "Team Green"`},
		"a number of another kind":    {map[string]int{"Bo Birch_52012" + moodleFile: 70}, "ID number,Name\n52012,Ann Ash\n52013,Bo Birch\n", "Bo Birch=70|Ann Ash=", "by name"},
		"names that disagree":         {map[string]int{"Bo Birch_52012" + moodleFile: 70}, "id,name\n52012,Ann Ash\n", "Bo Birch=|Ann Ash=", "that id is Ann Ash's"},
		"a namesake with another id":  {map[string]int{"ashann_199_9001_rings.go": 70}, "Student,ID,Section\n\"Ash, Ann\",101,A\n", "Ash, Ann=|ashann=", "has another"},
		"a middle name and an accent": {map[string]int{"sorensenzoemarie_101_9001_rings.go": 70}, "id,name\n101,Zoë Sørensen\n", "Zoë Sørensen=70", ""},
		"participants in Basque": {map[string]int{"Ann Ash_11" + moodleFile: 70},
			"Identifikatzailea,Izen osoa,Egoera,Kalifikazioa,Gehienezkoa,Alda daiteke,Azken aldaketa\nPartaidea 11,Ann Ash,,,\"100,00\",Bai,-\nPartaidea 12,Bo Birch,,,\"100,00\",Bai,-\n", "Ann Ash=70|Bo Birch=", ""},
		"participants in Chinese":              {map[string]int{"安_11" + moodleFile: 70, "安_12" + moodleFile: 60}, "Identifier,Full name,Grade\n參與者11,安,\n參與者12,安,\n", "安=70|安=60", ""},
		"ids that only look like participants": {map[string]int{"stu2/rings.go": 70, "1/rings.go": 60}, "id,name,year\nstu1,Ann,1\nstu2,Bo,1\n", "=60|Ann=|Bo=70", "Not on the roster"},
		"Canvas's groups": {map[string]int{"teamred_101_9001_rings.go": 70, "birchbo_102_9002_rings.go": 60},
			"id,name,group\n101,Ann Ash,Team Red\n102,Bo Birch,Blue\n103,Cy Cole,Team Red\n104,Di Dunn,Blue\n105,Ed Elm,\n", "Ann Ash=70|Bo Birch=60|Cy Cole=70|Di Dunn=60|Ed Elm=", "the group Blue"},
		"groups that are not teams": {map[string]int{"ann/rings.go": 70, "bo/rings.go": 60, "di/rings.go": 50},
			"id,name,group\nann,Ann,Monday\nbo,Bo,Monday\ncy,Cy,Monday\ndi,Di,Friday\ned,Ed,Friday\n", "Ann=70|Bo=60|Cy=|Di=50|Ed=", "no one hand-in is plainly the group's"},
		"a group's number on added work": {map[string]int{"Team Red_7" + moodleFile: 70, "12/rings.go": 50}, fmt.Sprintf(moodleTeams, "", "", "", ""),
			"Ann Ash=70|=|Bo Birch=|Cy Cole=70|Di Dunn=", "name the work after its group"},
		"added work, and ids of another kind": {map[string]int{"ashann_1001_9001_rings.go": 70, "1003/rings.go": 50}, "id,name\n7,Ann Ash\n1003,Bo Birch\n",
			"Ann Ash=70|=|Bo Birch=", "a number and no name"},
		"a dash is no group": {map[string]int{"ann/rings.go": 70, "cy/rings.go": 60}, "id,name,group\nann,Ann,Red\nbo,Bo,red\ncy,Cy,-\ndi,Di,-\n", "Ann=70|Bo=70|Cy=60|Di=", ""},
		"a Canvas quiz":      {map[string]int{"aada1001_question_7701_55001_rings.go": 70, "bbo1002_question_7701_55002_rings.go": 60}, "id,name\n1001,Ada A\n1002,Bo B\n", "Ada A=70|Bo B=60", ""},
		"Brightspace's own export": {map[string]int{"71-9 - Ann Ash - Mar 29, 2018 1205 PM - rings.go": 70, "72-9 - Bo Birch - Mar 29, 2018 1205 PM - rings.go": 60},
			"OrgDefinedId,Last Name,First Name\n#72,Ash,Ann\n#8,Birch,Bo\n#9,Birch,Bo\n", "Ann Ash=70|Bo Birch=60|Bo Birch=|Bo Birch=", "Matched to Ann Ash (72) by name"},
		"Brightspace's attempts": {map[string]int{"111111-22222 - N0000001 - Ann Ash- 6 November, 2027 105 PM - rings.go": 70, "111111-22222 - N0000001 - Ann Ash- 6 November, 2027 905 AM - rings.go": 10},
			"OrgDefinedId,name\n#N0000001,Ann Ash\n#N0000002,Ann Ash\n", "Ann Ash=70|Ann Ash=", ""},
		"Blackboard in Dutch": {map[string]int{"HW_ann_poging_2027-11-06-10-00-00_rings.go": 70, "HW_ann_poging_2027-11-05-10-00-00_rings.go": 10, "HW_bo_poging_2027-11-05-10-00-00_rings.go": 60},
			"Username,name\nann,Ann\nbo,Bo\n", "Ann=70|Bo=60", ""},
		"a clone beside a Canvas file": {map[string]int{"ashann_101_9001_rings.go": 70, "cs210-week1-login2/rings.go": 60, "scores.csv": 0},
			"Student,ID,SIS Login ID\n\"Ash, Ann\",101,login1\n\"Birch, Bo\",102,login2\n", "Ash, Ann=70|Birch, Bo=60", ""},
		"a surname is no username": {map[string]int{"ann-smith/rings.go": 70, "x/rings.go": 1}, "login,name\nsmith,Bo Smith\n", "=70|Bo Smith=|=1", "Not on the roster"},
	} {
		run := marked(t, test.download, test.roster, course.Default())
		assert.Equal(t, test.want, finals(run), name)
		assert.Contains(t, said(run), test.says, name)
	}
}

func TestAGroupsMarkIsExportedToItsMembers(t *testing.T) {
	blank := fmt.Sprintf(moodleTeams, "", "", "", "")
	for _, roster := range []string{blank, ""} {
		filled, err := Export{LMS: "moodle", Sheet: file(t, blank)}.Fill(marked(t, map[string]int{"Team Red_12" + moodleFile: 70}, roster, course.Default()))
		require.NoError(t, err)
		assert.Equal(t, fmt.Sprintf(moodleTeams, "70", "", "70", ""), string(filled.Data))
	}
}

func TestWhatMoodlesWorksheetSays(t *testing.T) {
	c, err := course.Load(file(t, "[late]\ndue = \"2027-11-06 19:00 UTC\"\npercent_per_day = 10\n"))
	require.NoError(t, err)
	const english, german = "Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (submission)\n", "ID,Name,Status,Bewertung,Bestwertung,Änderbar,Zuletzt geändert\n"
	for _, test := range []struct{ header, status, time, want, says string }{
		{english, "Submitted for grading - 15 mins late", "Saturday, 6 Nov 2027, 07:15 PM", "90", ""},
		{english, "Submitted for grading - Extension granted until: Monday, 8 November 2027, 7:00 PM", "Sunday, 7 November 2027, 7:15 PM", "100", "extension until 8 November"},
		{english, "Submitted for grading - Extension granted until: Sunday, 7 November 2027, 7:00 PM", "Sunday, 7 November 2027, 7:15 PM", "90", ""},
		{english, "Bidalita - Luzapena: 2027ko azaroaren 8a, 19:00", "Sunday, 7 November 2027, 7:15 PM", "", "an extension whose time cannot be read"},
		{english, "Draft (not submitted)", "Friday, 5 November 2027, 7:15 PM", "100", "a draft"},
		{german, "Zur Bewertung abgegeben - Verlängert bis: Sonntag, 7. November 2027, 19:00", "Montag, 8. November 2027, 09:00", "90", "extension until 7 November"},
	} {
		run := marked(t, map[string]int{"Ann Ash_11" + moodleFile: 100}, fmt.Sprintf("%sParticipant 11,Ann Ash,%q,,100.00,Yes,%q\n", test.header, test.status, test.time), c)
		assert.Equal(t, "Ann Ash="+test.want, finals(run), test.status)
		assert.Contains(t, said(run), test.says)
	}
}

func TestExportCountsOnlyWhatTheLMSWillTake(t *testing.T) {
	run := marked(t, map[string]int{"Ann Ash_11" + moodleFile: 70, "Bo Birch_12" + moodleFile: 60}, "", course.Default())
	_, err := Export{LMS: "moodle", Sheet: file(t, "Identifier,Grade,Scale\nParticipant 11,,\"Fail\nPass\"\n")}.Fill(run)
	assert.ErrorContains(t, err, "graded on a scale")

	filled, err := Export{LMS: "moodle", Sheet: file(t, "Identifier,Grade,Maximum Grade,Grade can be changed\nParticipant 11,,100,No\nParticipant 12,,100,Yes\n")}.Fill(run)
	require.NoError(t, err)
	assert.Equal(t, 1, filled.Count)
	assert.Equal(t, []string{"11: Moodle will not let this grade be changed; the mark is 70"}, filled.Untouched)

	filled, err = Export{LMS: "canvas", Sheet: file(t, "Student,ID,Section,HW (7),Current Score (Fall 2027)\n\"Birch, Bo\",11,A,,\n")}.Fill(run)
	require.NoError(t, err)
	assert.Contains(t, string(filled.Data), "11,A,60,\n")
	assert.Len(t, filled.ByName, 1)
}

func TestNoCellOfTheAdjustmentsIsDropped(t *testing.T) {
	c, err := course.Load(file(t, "[written]\nhw1 = 4\nhw2 = 4\n"))
	require.NoError(t, err)
	adjusted := func(sheets ...string) (Student, error) {
		students, paths := Enrol([]intake.Handin{{ID: "a", Name: "Ann Ash"}}, nil), []string{}
		for i, text := range sheets {
			name := fmt.Sprint(i, ".csv")
			paths = append(paths, testkit.Write(t, source.Files{name: []byte(text)})+"/"+name)
		}
		err := Adjust(students, c, paths...)
		return students[0], err
	}
	s, err := adjusted("id,hw1\na,3.5", "id;hw1;hw2\na;3,50;2", "id,reason,comment,notes\na,Seen,Well done,Ask Bo")
	require.NoError(t, err)
	score := 10
	got := s.Mark(result.Submission{Score: &score}, nil, c)
	assert.Equal(t, []string{"15.5", "Seen", "Well done", "Ask Bo"}, []string{Number(got.Final), got.Reason, got.Comment, got.Remark})

	_, err = adjusted("id,hw1\na,3", "id,hw1\n\na,2")
	assert.Regexp(t, `1.csv:3: .*0.csv:2 gives a another hw1, 3 and not 2`, err)
	_, err = adjusted("a,3\nid,hw1")
	assert.ErrorContains(t, err, "0.csv:1: this row is about a, but stands above the header")
	_, err = adjusted("id,override,reason\na,+2,bonus")
	assert.ErrorContains(t, err, "points to add")
	_, err = adjusted("id,name,hw1\na,Cy Cole,2")
	assert.ErrorContains(t, err, "that of Ann Ash, not of Cy Cole")
}
