package class

import (
	"fmt"
	"slices"

	"hanoikit/grader"
	"hanoikit/grader/course"
	"hanoikit/grader/plain"
	"hanoikit/grader/report"
	"hanoikit/grader/result"
	"hanoikit/internal/answers"
	"hanoikit/internal/intake"
	"hanoikit/internal/store"
)

// withPoints returns the outcomes of a course's checks at the course's points, and
// reports whether there was one for every check.
func withPoints(outcomes []result.Check, c *course.Course) (checks []result.Check, complete bool) {
	for _, check := range grader.Checks(c.Exercises) {
		at := slices.IndexFunc(outcomes, func(outcome result.Check) bool { return outcome.ID == check.ID })
		if at < 0 {
			return nil, false
		}
		outcome := outcomes[at]
		outcome.Score, outcome.Max = 0, check.Points
		if outcome.Status == result.Pass {
			outcome.Score = check.Points
		}
		checks = append(checks, outcome)
	}
	return checks, true
}

// Grade reads one hand-in, and has run grade whatever work is in it.
func Grade(h intake.Handin, c *course.Course, run func(intake.Work) (store.Record, error)) (submission result.Submission, err error) {
	defer func() {
		if reason := recover(); reason != nil { // one odd hand-in must not stop the class
			submission, err = ungraded(h.ID, c, result.Broken, nil, plain.Line(fmt.Sprint("The grader failed on this hand-in: ", reason))), nil
		}
	}()
	work, err := h.Read()
	if err != nil {
		return ungraded(h.ID, c, result.Broken, nil, "The hand-in could not be unpacked, through no fault of its own: "+err.Error()), nil
	}
	if work.Problem != "" {
		return ungraded(h.ID, c, result.Attention, work.Notes, work.Problem), nil
	}
	record, err := run(work)
	if err != nil {
		return result.Submission{}, err
	}
	checks, _ := withPoints(record.Checks, c)
	submission = result.Of(h.ID, checks, slices.Concat(work.Notes, record.Notes))
	submission.Provenance, submission.Group = record.Provenance, h.Group
	for _, text := range work.Answers { // the starter's blank form may stand beside the answers
		if len(submission.Answers) == 0 {
			submission.Answers = answers.Split(text, c.Questions())
		}
	}
	if !submission.Perfect() || len(c.Written) > 0 {
		submission.Review = slices.Concat(work.Doubts, lostWhole(checks))
	}
	return submission, nil
}

// lostWhole names the exercises that one slip has cost all their points. In a table
// they look like work that was never begun.
func lostWhole(checks []result.Check) (lines []string) {
	ran := func(check result.Check) bool {
		kind := grader.Kind(check.Kind)
		return kind != grader.StartUp && (kind != grader.Unbuilt || check.File == "") // with no file, none was handed in
	}
	for _, exercise := range report.ByExercise(checks) {
		if !slices.ContainsFunc(exercise, ran) {
			lines = append(lines, "The exercise "+exercise[0].Exercise()+" does not compile or does not start, and so scores 0.")
		}
	}
	return lines
}

// ungraded returns a submission with no score, whose last note says why.
func ungraded(id string, c *course.Course, standing result.Standing, notes []string, why string) result.Submission {
	status := result.Todo
	if standing == result.Broken {
		status = result.Error
	}
	s := result.Submission{ID: id, Status: standing, Max: c.Points(), Notes: append(notes, why)}
	for _, check := range grader.Checks(c.Exercises) {
		s.Checks = append(s.Checks, grader.Unrun(check, status, ""))
	}
	return s
}
