package gradebook

import (
	"maps"
	"slices"
	"strings"
	"time"

	"hanoikit/grader/course"
	"hanoikit/grader/result"
)

// Mark completes a student's result: who they are, their final mark, and what a
// person should see to.
func (s Student) Mark(submission result.Submission, c *course.Course) result.Submission {
	a := s.adjustment
	mark := &result.Mark{Override: a.override, Written: a.written, Reason: a.reason, OutOf: float64(submission.Max)}
	submission.Name, submission.Aliases, submission.Mark = s.Name, s.IDs[1:], mark
	review := func(what string) { submission.Review = append(submission.Review, what) }
	if s.Unlisted {
		review("Not on the roster.")
	}

	raw := a.override
	switch {
	case raw != nil:
	case submission.Score != nil:
		score := float64(*submission.Score)
		raw = &score
	default:
		review(submission.Notes[len(submission.Notes)-1])
	}
	var written float64
	var unmarked []string
	for _, question := range slices.Sorted(maps.Keys(c.Written)) {
		points, marked := a.written[question]
		written += points
		mark.OutOf += c.Written[question]
		if !marked && c.Written[question] > 0 {
			unmarked = append(unmarked, question)
		}
	}
	if raw != nil && len(unmarked) > 0 {
		review("Not marked yet: " + strings.Join(unmarked, ", ") + ".")
	} else if raw != nil {
		total := rounded(*raw + written)
		mark.Raw = &total
	}

	mark.Submitted = s.submittedAt(c.Late)
	mark.DaysLate = s.daysLate(c.Late, mark.Submitted)
	if mark.DaysLate == nil && raw != nil {
		review("How late this is, if at all, is unknown: give submitted or days_late in the adjustments.")
	}
	if mark.Raw != nil && mark.DaysLate != nil {
		var penalty float64
		if c.Late != nil {
			penalty = rounded(*mark.Raw * min(float64(*mark.DaysLate)*c.Late.PercentPerDay, 100) / 100)
		}
		final := rounded(*mark.Raw - penalty)
		mark.Penalty, mark.Final = &penalty, &final
	}
	return submission
}

// submittedAt returns the time that the instructor or the LMS gave, or nil. Times
// in files and commits are the student's to set, and never count.
func (s Student) submittedAt(late *course.Late) *time.Time {
	switch h := s.Handin; {
	case s.adjustment.submitted != nil || h == nil:
		return s.adjustment.submitted
	case !h.Submitted.IsZero() && !h.Zoneless:
		return &h.Submitted
	case late == nil:
		return nil
	}
	text := s.submitted
	if !s.Handin.Submitted.IsZero() {
		text = s.Handin.Submitted.Format(time.DateTime)
	}
	if at, err := course.ParseTime(text, late.Due.Location()); err == nil {
		return &at
	}
	return nil
}

// daysLate returns nil if that cannot be known.
func (s Student) daysLate(late *course.Late, submitted *time.Time) *int {
	days := 0
	switch a := s.adjustment; {
	case late == nil:
	case a.daysLate != nil:
		days = *a.daysLate
		if a.extension != nil {
			days = max(days-late.Days(late.Due, a.extension.Add(late.Grace)), 0)
		}
	case submitted != nil && a.extension != nil:
		days = late.Days(*a.extension, *submitted)
	case submitted != nil:
		days = late.Days(late.Due, *submitted)
	case s.Handin != nil && (s.Handin.Late == nil || *s.Handin.Late):
		return nil
	}
	return &days
}
