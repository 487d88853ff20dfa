package class

import (
	"fmt"
	"slices"
	"strings"

	"hanoikit/grader"
	"hanoikit/grader/course"
	"hanoikit/grader/plain"
	"hanoikit/grader/result"
	"hanoikit/grader/source"
	"hanoikit/internal/instructor/intake"
	"hanoikit/internal/instructor/store"
)

// Grade reads one hand-in, and has run grade whatever code is in it. It also returns
// the files to keep for the marker.
func Grade(h intake.Handin, c *course.Course, run func(source.Files) (store.Record, error)) (submission result.Submission, work intake.Work, err error) {
	defer func() {
		if reason := recover(); reason != nil { // one odd hand-in must not stop the class
			submission, err = ungraded(h.ID, c, result.Broken, nil, plain.Line(fmt.Sprint("The grader failed on this hand-in: ", reason))), nil
		}
	}()
	if work, err = h.Read(); err != nil {
		return ungraded(h.ID, c, result.Broken, nil, "The hand-in could not be unpacked, through no fault of its own: "+err.Error()), work, nil
	}
	notes := slices.Concat(work.Notes, work.Gaps)
	if work.Problem != "" {
		submission = ungraded(h.ID, c, result.Attention, notes, work.Problem)
	} else {
		record, err := run(work.Files)
		if err != nil {
			return submission, work, err
		}
		submission = c.Score(h.ID, record.Checks, slices.Concat(record.Notes, notes), record.Repairs)
		submission.Provenance = record.Provenance
	}
	if work.Problem == "" && (!submission.Perfect() || len(c.Written) > 0) {
		submission.Review = slices.Concat(work.Doubts, costlyFlaws(submission.Checks))
	}
	submission.Group = h.Group
	addWritten(&submission, work.Writings, c)
	return submission, work, nil
}

// costlyFlaws names the problems in compiling or starting that cost more than one
// method. A marker would look at those, and in a table they look like work not begun.
func costlyFlaws(checks []result.Check) (lines []string) {
	var places []string
	lost := map[string][]string{}
	for _, check := range checks {
		place := fmt.Sprintf("at %s:%d", check.File, check.Line)
		switch kind := grader.Kind(check.Kind); {
		case kind == grader.StartUp && check.File == "":
			place = "in " + check.Exercise()
		case kind != grader.StartUp && kind != grader.Unbuilt, check.File == "": // with no file, none was handed in
			continue
		}
		if lost[place] == nil {
			places = append(places, place)
		}
		if !slices.Contains(lost[place], check.Method) {
			lost[place] = append(lost[place], check.Method)
		}
	}
	for _, place := range places {
		if methods := lost[place]; len(methods) > 1 {
			lines = append(lines, fmt.Sprintf("Code %s does not compile or does not start, which costs %d methods: %s.", place, len(methods), strings.Join(methods, ", ")))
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
