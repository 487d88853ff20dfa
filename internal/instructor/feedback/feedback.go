// Package feedback packs every student's page into the one zip that an LMS hands out.
package feedback

import (
	"io/fs"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"hanoikit/grader/plain"
	"hanoikit/grader/result"
	"hanoikit/grader/source"
	"hanoikit/internal/instructor/gradebook"
	"hanoikit/internal/instructor/pages"
)

// A Parcel is the files to upload, and who is not reached by them, each with the reason.
type Parcel struct {
	Files     source.Files
	Unreached []string
}

func (p *Parcel) miss(s result.Submission, why string) {
	p.Unreached = append(p.Unreached, strings.TrimSpace(s.ID+" "+s.Name)+": "+why)
}

// notInName is what Moodle would split a name at, or a file system refuse.
var notInName = regexp.MustCompile(`[^\pL\pM\d' -]+`)

// Moodle names each page for a participant of the worksheet. out is the results' folder.
func Moodle(run result.Run, out fs.FS, participants []gradebook.Participant) (Parcel, error) {
	p, reached := Parcel{Files: source.Files{}}, map[int]bool{}
	for _, to := range participants {
		page, err := pages.Feedback(run, run.Submissions[to.Submission], out)
		if err != nil {
			return p, err
		}
		name := plain.Cut(strings.TrimSpace(notInName.ReplaceAllString(to.Name, " ")+" "), 60)
		if name == "" {
			name = "Participant"
		}
		p.Files[name+"_"+to.ID+"_assignsubmission_file_feedback.html"], reached[to.Submission] = page, true
	}
	for i, s := range run.Submissions {
		if s.Final == nil && s.Status != result.Missing {
			p.miss(s, "there is no final mark yet")
		} else if s.Final != nil && !reached[i] {
			p.miss(s, "the worksheet has no participant for them")
		}
	}
	return p, nil
}

// Canvas names each page after a file that the student handed in, under whose name they
// will see it. So it is a zip for a zip, and text for a text.
func Canvas(run result.Run, out fs.FS) (Parcel, error) {
	p, readers := Parcel{Files: source.Files{}}, map[string][]result.Submission{}
	for _, s := range run.Submissions {
		readers[s.Upload] = append(readers[s.Upload], s)
	}
	for _, s := range run.Submissions {
		switch isPending := func(reader result.Submission) bool { return reader.Final == nil }; {
		case s.Final == nil && s.Status == result.Missing:
		case s.Upload == "":
			p.miss(s, "Canvas returns feedback only on a zip or a text file that was handed in to an assignment")
		case slices.ContainsFunc(readers[s.Upload], isPending):
			p.miss(s, "there is no final mark yet")
		default:
			common := shared(readers[s.Upload])
			if common.Final == nil || common.Reason != s.Reason || common.Comment != s.Comment {
				p.miss(s, "the whole group sees one file, which leaves out what is theirs alone")
			}
			var err error
			if p.Files[s.Upload], err = canvasFile(run, common, out); err != nil {
				return p, err
			}
		}
	}
	return p, nil
}

func canvasFile(run result.Run, s result.Submission, out fs.FS) ([]byte, error) {
	if !strings.EqualFold(path.Ext(s.Upload), ".zip") {
		return []byte(pages.FeedbackText(run, s)), nil
	}
	page, err := pages.Feedback(run, s, out)
	if err != nil {
		return nil, err
	}
	return source.Files{"feedback.html": page}.Zip()
}

// shared returns what a whole group may read: its work, and only such marks and words as all its members have.
func shared(members []result.Submission) result.Submission {
	s := members[0]
	if len(members) == 1 {
		return s
	}
	mark := *s.Mark
	for _, other := range members {
		keepIfSame(&mark.Reason, other.Reason)
		keepIfSame(&mark.Comment, other.Comment)
		keepIfSame(&mark.Written, other.Written)
		keepIfSame(&mark.WrittenComments, other.WrittenComments)
		keepIfSame(&mark.Override, other.Override)
		keepIfSame(&mark.Adjust, other.Adjust)
		keepIfSame(&mark.Penalty, other.Penalty)
		keepIfSame(&mark.DaysLate, other.DaysLate)
		keepIfSame(&mark.Final, other.Final)
	}
	if mark.Final == nil {
		s.Status = "" // nothing is awaited
		s.Notes = append(slices.Clip(s.Notes), "The members' final marks are not the same. Each will find their own in the gradebook.")
	}
	s.ID, s.Name, s.Mark = s.Group, "", &mark
	return s
}

func keepIfSame[T any](value *T, other T) {
	if !reflect.DeepEqual(*value, other) {
		*value = *new(T)
	}
}
