package gradebook

import (
	"cmp"
	"math"
	"time"

	"hanoikit/grader/course"
	"hanoikit/grader/result"
	"hanoikit/internal/instructor/stamp"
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
	if !s.Handin.Submitted.IsZero() {
		return onTheClock(s.Handin.Submitted, late.Due.Location())
	}
	return readTime(s.submitted, late.Due.Location())
}

// onTheClock returns the time at which the clocks of a zone showed a reading.
func onTheClock(reading time.Time, zone *time.Location) *time.Time {
	at := time.Date(reading.Year(), reading.Month(), reading.Day(), reading.Hour(), reading.Minute(), reading.Second(), 0, zone)
	return &at
}

// readTime reads a time in an LMS's sheet, or returns nil.
func readTime(text string, zone *time.Location) *time.Time {
	if at, err := course.ParseTime(text, zone); err == nil {
		return &at
	}
	if reading, ok := stamp.Read(text); ok {
		return onTheClock(reading, zone)
	}
	return nil
}

// dueAt returns the student's own due time, or nil if they have none. The instructor's word comes before the LMS's.
func (s Student) dueAt(late *course.Late) *time.Time {
	if s.adjustment.extension != nil || late == nil {
		return s.adjustment.extension
	}
	if at := readTime(s.extension, late.Due.Location()); at != nil && at.After(late.Due) {
		return at
	}
	return nil
}

// daysLate returns nil if that cannot be known.
func (s Student) daysLate(late *course.Late, submitted *time.Time) *int {
	days, a := 0, s.adjustment
	switch a.extension = s.dueAt(late); {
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
	if days > 0 && s.hasUnreadExtension(late) {
		return nil
	}
	return &days
}

// pastCutoff is the share of work that came too late to count.
var pastCutoff = math.Inf(1)

// penaltyShare returns the part of the raw mark that lateness costs, if that is known. An
// extension moves the cut-off by as much as the due time.
func (s Student) penaltyShare(late *course.Late, mark *result.Mark) (share float64, known bool) {
	if late == nil || late.PercentPerDay == 0 && late.Cutoff.IsZero() {
		return 0, true
	}
	if mark.DaysLate == nil {
		return 0, false
	}
	share = float64(*mark.DaysLate) * late.PercentPerDay / 100
	if late.Cutoff.IsZero() || *mark.DaysLate == 0 {
		return share, true
	}
	due := *cmp.Or(s.dueAt(late), &late.Due)
	cutoff := late.Cutoff.Add(due.Sub(late.Due) + late.Grace)
	earliest, latest := due.AddDate(0, 0, *mark.DaysLate-1).Add(late.Grace+time.Second), due.AddDate(0, 0, *mark.DaysLate).Add(late.Grace)
	if mark.Submitted != nil && (s.adjustment.daysLate == nil || s.adjustment.submitted != nil) {
		earliest, latest = *mark.Submitted, *mark.Submitted
	}
	if earliest.After(cutoff) {
		return pastCutoff, true
	}
	return share, !latest.After(cutoff)
}

func (s Student) hasUnreadExtension(late *course.Late) bool {
	return s.extension != "" && s.adjustment.extension == nil && readTime(s.extension, late.Due.Location()) == nil
}

// lateQuestion says what to give, where daysLate knows too little.
func (s Student) lateQuestion(late *course.Late) string {
	switch {
	case s.hasUnreadExtension(late):
		return "The worksheet gives an extension whose time cannot be read: give it as extension in the adjustments."
	case s.adjustment.daysLate != nil:
		return "How late this is depends on the hour, as an extension or the cut-off falls within a day: give submitted in place of days_late."
	case s.Handin.Late != nil:
		return "How late this is cannot be told from the download: give submitted or days_late in the adjustments."
	default:
		return "How late this is, if at all, is unknown: give submitted or days_late in the adjustments, or set assume_on_time under [late]."
	}
}
