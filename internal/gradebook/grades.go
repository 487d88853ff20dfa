package gradebook

import (
	"fmt"
	"slices"
	"strings"

	"hanoikit/grader/report"
	"hanoikit/grader/result"
	"hanoikit/internal/sheet"
)

// CSV returns grades.csv. A number that is not known is an empty cell.
func CSV(run result.Run) []byte {
	header := []string{"id", "name", "status", "score", "max"}
	if len(run.Submissions) > 0 {
		for _, checks := range report.ByExercise(run.Submissions[0].Checks) {
			header = append(header, checks[0].Exercise())
		}
	}
	rows := [][]string{append(header, "override", "written", "raw", "days_late", "penalty", "final", "out_of", "notes")}
	for _, s := range run.Submissions {
		var written *float64
		if len(s.Written) > 0 {
			written = new(float64)
			for _, points := range s.Written {
				*written += points
			}
		}
		notes := s.Review
		if s.Reason != "" {
			notes = append(slices.Clip(notes), "Reason: "+s.Reason)
		}
		rows = append(rows, slices.Concat(
			[]string{s.ID, s.Name, s.Progress(), Number(s.Score), fmt.Sprint(s.Max)},
			ExerciseScores(s),
			[]string{Number(s.Override), Number(written), Number(s.Raw), Number(s.DaysLate), Number(s.Penalty), Number(s.Final), Number(&s.OutOf), strings.Join(notes, " ")}))
	}
	return sheet.ForExcel(rows)
}

// ExerciseScores returns the score of each exercise, or "" for each if there is none.
func ExerciseScores(s result.Submission) []string {
	var scores []string
	for _, checks := range report.ByExercise(s.Checks) {
		score, _ := result.Tally(checks)
		if scores = append(scores, ""); s.Score != nil {
			scores[len(scores)-1] = Number(&score)
		}
	}
	return scores
}

// Identical returns the groups of students whose graded files are the same, byte
// for byte. Untouched stubs, and a group's one hand-in, are not worth listing.
func Identical(run result.Run) [][]string {
	byHash := map[string][]result.Submission{}
	var groups [][]string
	for _, s := range run.Submissions {
		if s.Hash != "" && slices.ContainsFunc(s.Checks, func(c result.Check) bool { return c.Status != result.Todo }) {
			byHash[s.Hash] = append(byHash[s.Hash], s)
		}
	}
	for _, s := range run.Submissions {
		same := byHash[s.Hash]
		if len(same) < 2 || same[0].ID != s.ID || s.Group != "" && !slices.ContainsFunc(same, func(o result.Submission) bool { return o.Group != s.Group }) {
			continue
		}
		var ids []string
		for _, other := range same {
			ids = append(ids, other.ID)
		}
		groups = append(groups, ids)
	}
	return groups
}
