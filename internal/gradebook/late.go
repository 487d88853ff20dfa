package gradebook

import (
	"time"

	"hanoikit/grader/course"
)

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
	case a.daysLate != nil && a.submitted == nil && a.extension != nil && *a.daysLate > 0:
		// It came in at some time in that day, and the extension may end within one.
		dayEnds := func(n int) time.Time { return late.Due.AddDate(0, 0, n).Add(late.Grace) }
		days = late.Days(*a.extension, dayEnds(*a.daysLate))
		if days != late.Days(*a.extension, dayEnds(*a.daysLate-1).Add(time.Second)) {
			return nil
		}
	case a.daysLate != nil && a.submitted == nil:
		days = *a.daysLate
	case submitted != nil && a.extension != nil:
		days = late.Days(*a.extension, *submitted)
	case submitted != nil:
		days = late.Days(late.Due, *submitted)
	case s.Handin == nil:
	case s.Handin.Late == nil && !late.AssumeOnTime, s.Handin.Late != nil && *s.Handin.Late:
		return nil
	}
	return &days
}

// lateQuestion says what to give, where daysLate knows too little.
func (s Student) lateQuestion() string {
	switch {
	case s.adjustment.daysLate != nil:
		return "How late this is depends on the hour, as the extension ends within a day: give submitted in place of days_late."
	case s.Handin.Late != nil:
		return "How late this is cannot be told from the download: give submitted or days_late in the adjustments."
	default:
		return "How late this is, if at all, is unknown: give submitted or days_late in the adjustments, or set assume_on_time under [late]."
	}
}
