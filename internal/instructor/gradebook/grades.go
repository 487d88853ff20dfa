package gradebook

import (
	"fmt"
	"slices"
	"strings"

	"hanoikit/grader/report"
	"hanoikit/grader/result"
	"hanoikit/internal/instructor/sheet"
)

// CSV returns grades.csv. A number that is not known is an empty cell.
func CSV(run result.Run) []byte {
	header := []string{"id", "name", "status", "score", "max"}
	if len(run.Submissions) > 0 {
		for _, checks := range report.ByExercise(run.Submissions[0].Checks) {
			header = append(header, checks[0].Exercise())
		}
	}
	rows := [][]string{append(header, "override", "written", "raw", "days_late", "penalty", "final", "out_of", "notes", "adjust", "commit")}
	for _, s := range run.Submissions {
		notes := s.Review
		if len(s.Mended) > 0 {
			notes = append(slices.Clip(notes), "Slips were mended in "+strings.Join(s.Mended, ", ")+".")
		}
		for _, labelled := range [][2]string{{"Reason: ", s.Reason}, {"Comment: ", s.Comment}, {"Your note: ", s.Remark}} {
			if labelled[1] != "" {
				notes = append(slices.Clip(notes), labelled[0]+labelled[1])
			}
		}
		rows = append(rows, slices.Concat(
			[]string{s.ID, s.Name, s.Progress(), Number(s.Score), fmt.Sprint(s.Max)},
			ExerciseScores(s),
			[]string{Number(s.Override), Written(s), Number(s.Raw), Number(s.DaysLate), Number(s.Penalty), Number(s.Final), Number(&s.OutOf), strings.Join(notes, " "), Number(s.Adjust), s.Commit}))
	}
	return sheet.ForExcel(rows)
}

// ExerciseScores returns the score of each exercise, or "" for each if there is none.
func ExerciseScores(s result.Submission) []string {
	var scores []string
	for _, checks := range report.ByExercise(s.Checks) {
		score := s.Earned(checks[0].Exercise())
		if s.Score == nil {
			scores = append(scores, "")
		} else {
			scores = append(scores, Number(&score))
		}
	}
	return scores
}

// Written returns the sum of the written marks so far, or "" if there are none.
func Written(s result.Submission) string {
	if len(s.Written) == 0 {
		return ""
	}
	sum := 0.0
	for _, points := range s.Written {
		sum += points
	}
	return Number(&sum)
}
