package gradebook

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"hanoikit/grader/course"
	"hanoikit/grader/result"
	"hanoikit/internal/intake"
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
