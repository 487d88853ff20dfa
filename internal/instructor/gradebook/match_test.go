package gradebook

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"hanoikit/grader/course"
	"hanoikit/grader/result"
	"hanoikit/grader/source"
	"hanoikit/internal/instructor/intake"
	"hanoikit/internal/testkit"
)

func TestMain(m *testing.M) {
	testkit.SeedRapid()
	m.Run()
}

// Two columns draw their numbers from one small range, so many mean two people.
func TestNoMarkGoesToAnotherStudentsRow(t *testing.T) {
	write := func(text string) string { return file(t, text) }
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(2, 8).Draw(t, "students")
		numbers := rapid.SliceOfNDistinct(rapid.IntRange(1, 14), n, n, rapid.ID)
		columns := [2][]int{numbers.Draw(t, "ID"), numbers.Draw(t, "SIS")}
		by, handing := rapid.IntRange(0, 1).Draw(t, "named by"), rapid.IntRange(1, n).Draw(t, "hand-ins")
		if by == 1 && !slices.ContainsFunc(columns[1][:handing], func(id int) bool { return !slices.Contains(columns[0], id) }) {
			t.Skip("nothing shows that these are not the first column's")
		}
		blank, want := "Student,ID,SIS User ID,HW (7)\n", "Student,ID,SIS User ID,HW (7)\n"
		var handins []intake.Handin
		for i := range n {
			row := fmt.Sprintf("%d,%d,%d,", i, columns[0][i], columns[1][i])
			blank, want = blank+row+"\n", want+row+fmt.Sprintln(i)
			if i < handing {
				handins = append(handins, intake.Handin{ID: fmt.Sprint(columns[by][i]), Group: fmt.Sprint(i)})
			}
		}
		path := write(blank)
		roster, err := ReadRoster(path)
		require.NoError(t, err)

		var run result.Run
		for _, s := range Enrol(handins, roster) {
			submission := result.Submission{ID: s.IDs[0], Status: result.Missing}
			if s.Handin != nil {
				require.Equal(t, s.Handin.Group, s.Name)
				submission.Status = result.Graded
			}
			own, _ := parseNumber(s.Name)
			s.adjustment.override = &own
			run.Submissions = append(run.Submissions, s.Mark(submission, nil, course.Default()))
		}
		filled, err := Export{LMS: "canvas", Sheet: path}.Fill(run)
		require.NoError(t, err)
		require.Equal(t, want, string(filled.Data))
	})
}

// A pupil is a generated student, with a number of every kind. All are drawn from one
// small range, and so are the groups' numbers.
type pupil struct {
	first, last                string
	user, participant, number  int
	private, group, mark, line int
}

func (p pupil) name() string  { return p.first + " " + p.last }
func (p pupil) login() string { return fmt.Sprint("u", p.line) }

func pupils(t *rapid.T) []pupil {
	n := rapid.IntRange(2, 7).Draw(t, "students")
	numbers := func(label string) []int {
		return rapid.SliceOfNDistinct(rapid.IntRange(1001, 1009), n, n, rapid.ID).Draw(t, label)
	}
	users, participants, sis, private := numbers("users"), numbers("participants"), numbers("numbers"), numbers("private")
	class := make([]pupil, n)
	for i := range class {
		class[i] = pupil{rapid.SampledFrom([]string{"Ann", "Anna", "Bo", "Zoë"}).Draw(t, "first"), rapid.SampledFrom([]string{"Ash", "O'Neil"}).Draw(t, "last"),
			users[i], participants[i], sis[i], private[i], rapid.IntRange(1001, 1004).Draw(t, "group"), 50 + i, i}
	}
	return class
}

func hasNamesakes(class []pupil) bool {
	names := map[string]bool{}
	for _, p := range class {
		names[p.name()] = true
	}
	return len(names) < len(class)
}

// downloads name a student's file as each LMS does.
var downloads = map[string]func(pupil) string{
	"Canvas": func(p pupil) string {
		return fmt.Sprintf("%s_%d_5%d_rings.go", strings.Join(nameOf(p.last+p.first), ""), p.user, p.user)
	},
	"Moodle":        func(p pupil) string { return fmt.Sprint(p.name(), "_", p.participant, moodleFile) },
	"Moodle groups": func(p pupil) string { return fmt.Sprint("Team ", p.group, "_", p.group, moodleFile) },
	"Canvas groups": func(p pupil) string { return fmt.Sprintf("team%d_%d_5%[2]d_rings.go", p.group, p.user) },
	"Blackboard":    func(p pupil) string { return "HW_" + p.login() + "_attempt_2027-11-06-10-00-00_rings.go" },
	"Brightspace": func(p pupil) string {
		return fmt.Sprint(p.private, "-9 - ", p.name(), " - Mar 29, 2018 1205 PM - rings.go")
	},
	"Gradescope": func(p pupil) string { return fmt.Sprint("submission_", p.line, "/rings.go") },
	"clones":     func(p pupil) string { return "cs-hw-" + p.login() + "/rings.go" },
}

// sheets write a header and a student's row. A last cell is left for the mark.
var sheets = map[string]func(p pupil, group string) (header, row string){
	"canvas": func(p pupil, _ string) (string, string) {
		return "Student,ID,SIS User ID,SIS Login ID,HW (7)", fmt.Sprintf(`"%s, %s",%d,%d,%s,`, p.last, p.first, p.user, p.number, p.login())
	},
	"moodle": func(p pupil, group string) (string, string) {
		return "Identifier,Full name,ID number,Group,Grade", fmt.Sprintf("Participant %d,%s,%d,%s,", p.participant, p.name(), p.number, group)
	},
	"registrar": func(p pupil, group string) (string, string) {
		return "Student number,name,login,group", fmt.Sprintf("%d,%s,%s,%s", p.number, p.name(), p.login(), group)
	},
	"canvas with groups": func(p pupil, group string) (string, string) {
		return "Student,ID,Section,group", fmt.Sprintf("%s,%d,A,%s", p.name(), p.user, group)
	},
	"vague": func(p pupil, _ string) (string, string) { return "id,name", fmt.Sprintf("%d,%s", p.number, p.name()) },
	"none":  nil,
}

func TestEachMarkIsExportedToItsOwnStudentOrToNobody(outer *testing.T) {
	placed := map[string]int{}
	for _, lms := range slices.Sorted(maps.Keys(downloads)) {
		rapid.Check(outer, func(t *rapid.T) {
			class, inGroups := pupils(t), strings.HasSuffix(lms, "groups")
			download, index, marks, handed := map[string]int{}, "", map[int]int{}, map[int]bool{}
			for _, p := range class {
				if inGroups && handed[p.group] || len(download) > 1 && rapid.IntRange(0, 3).Draw(t, "absent") == 0 {
					continue
				}
				download[downloads[lms](p)], marks[p.line], handed[p.group] = p.mark, p.mark, true
				index += fmt.Sprintf("submission_%d: {\":submitters\": [{\":name\": %q, \":sid\": %d}]}\n", p.line, p.name(), p.number)
				for _, other := range class {
					if inGroups && other.group == p.group {
						marks[other.line] = p.mark
					}
				}
			}
			write := func(kind string) (text string) {
				for _, p := range class {
					header, row := sheets[kind](p, map[bool]string{true: fmt.Sprint("Team ", p.group)}[inGroups])
					text = cmp.Or(text, header+"\n") + row + "\n"
				}
				return text
			}
			roster := ""
			if kind := rapid.SampledFrom(slices.Sorted(maps.Keys(sheets))).Draw(t, "roster"); kind == "vague" && hasNamesakes(class) {
				t.Skip("if both a number of the wrong kind and a name fit another student, nothing can show it")
			} else if kind != "none" {
				roster = write(kind)
			}
			extra := source.Files{}
			if lms == "Gradescope" {
				extra["submission_metadata.yml"] = []byte(index)
			}
			to := rapid.SampledFrom(LMSs).Draw(t, "export")
			filled, err := Export{LMS: to, Sheet: file(outer, write(to))}.Fill(markedWith(outer, extra, download, roster, course.Default()))
			require.NoError(t, err)
			for line, row := range strings.Split(strings.TrimSpace(string(filled.Data)), "\n")[1:] {
				if got := row[strings.LastIndex(row, ",")+1:]; got != "" {
					require.Equal(t, fmt.Sprint(marks[line]), got, "%v\n%s\n%s", download, roster, filled.Data)
					placed[lms]++
				}
			}
		})
		assert.Greater(outer, placed[lms], 50, "%s: exporting nothing would pass too", lms)
	}
}
