package gradebook

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"hanoikit/grader/course"
	"hanoikit/grader/plain"
	"hanoikit/grader/result"
)

// NotMarked starts the line of a review that names the questions still to be marked.
const NotMarked = "Not marked yet: "

// Mark completes a student's result: who they are, their final mark, and what a
// person should see to. previous is their mark in the last run, if any.
func (s Student) Mark(submission result.Submission, previous *result.Mark, c *course.Course) result.Submission {
	a := s.adjustment
	mark := &result.Mark{Override: a.override, Written: a.written, WrittenComments: a.writtenComments, Adjust: a.adjust, Reason: a.reason, Comment: a.comment, Remark: a.remark, OutOf: float64(submission.Max)}
	submission.Name, submission.Aliases, submission.Roster, submission.Mark = s.Name, s.IDs[1:], s.byTitle, mark
	review := func(what string) { submission.Review = append(submission.Review, what) }
	if s.Handin != nil {
		submission.Commit, submission.Upload = s.Handin.Commit, s.Handin.Upload
	}
	if s.isNamed {
		submission.Kind = string(s.Handin.Kind)
	}
	switch {
	case s.doubt != "":
		review("Whose is this? " + s.doubt)
	case s.Unlisted:
		review("Not on the roster: add them, or name the hand-in by its student's id.")
	case s.note != "" && s.Handin == nil:
		review(s.note)
	}
	if s.isDraft && s.Handin != nil {
		review("Moodle has this as a draft, which was never submitted. It was graded as it stands.")
	}
	if a.idle {
		review("The times in the adjustments do nothing, as the course has no late policy.")
	}
	for _, ruling := range s.rulings(c.Late, submission) {
		if ruling.isOutdated(mark, previous) {
			review("The " + ruling.about + " has changed since its " + ruling.subject + " was given: correct that, or confirm it with a new reason in the adjustments.")
		}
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
		if !marked && c.Written[question] > 0 && s.Handin != nil {
			unmarked = append(unmarked, question)
		}
	}
	if raw != nil && len(unmarked) > 0 {
		review(NotMarked + strings.Join(unmarked, ", ") + ".")
	} else if raw != nil {
		total := rounded(max(*raw+written+*cmp.Or(a.adjust, new(float64)), 0))
		mark.Raw = &total
	}

	mark.Submitted = s.submittedAt(c.Late)
	mark.DaysLate = s.daysLate(c.Late, mark.Submitted)
	share, known := s.penaltyShare(c.Late, mark)
	if !known && raw != nil {
		review(s.lateQuestion(c.Late))
	}
	if share == pastCutoff {
		review("This came after the cut-off, and so earns nothing. An extension would let it count.")
		submission.Notes = append([]string{"This came after the cut-off, and so earns nothing."}, submission.Notes...)
	}
	if mark.Raw != nil && known && s.doubt == "" {
		penalty := rounded(*mark.Raw * min(share, 1))
		final := rounded(*mark.Raw - penalty)
		mark.Penalty, mark.Final = &penalty, &final
	}
	submission.Notes = append(s.notes(c.Late), submission.Notes...)
	return submission
}

// notes tell a student how the work came to be theirs, and what the LMS said of it.
func (s Student) notes(late *course.Late) []string {
	notes := []string{}
	if s.note != "" && s.Handin != nil {
		notes = append(notes, plain.Line(s.note))
	}
	if due := s.dueAt(late); due != nil && s.adjustment.extension == nil {
		notes = append(notes, "Moodle gives an extension until "+due.Format("2 January 2006, 15:04")+".")
	}
	if s.isDraft && s.Handin != nil {
		notes = append(notes, "This was a draft in Moodle.")
	}
	return notes
}
