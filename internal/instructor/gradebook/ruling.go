package gradebook

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"time"

	"hanoikit/grader/course"
	"hanoikit/grader/result"
)

// A ruling is something said of one version of a student's work, which may not
// hold for the next.
type ruling struct {
	subject, said string
	about, hash   string // the work, in words and as a digest
}

func (s Student) rulings(late *course.Late, work result.Submission) (all []ruling) {
	a := s.adjustment
	if a.override != nil {
		all = append(all, ruling{"override", Number(a.override) + a.reason, "work", work.Hash})
	}
	if a.adjust != nil {
		all = append(all, ruling{"adjust", Number(a.adjust) + a.reason, "work", work.Hash})
	}
	// A time in the download's own names changes with the work.
	inDownload := a.submitted == nil && s.Handin != nil && !s.Handin.Submitted.IsZero()
	if at := s.submittedAt(late); a.daysLate != nil && a.submitted == nil {
		all = append(all, ruling{"time", Number(a.daysLate) + a.reason, "work", work.Hash})
	} else if at != nil && !inDownload {
		all = append(all, ruling{"time", at.UTC().Format(time.RFC3339) + a.reason, "work", work.Hash})
	}
	for _, question := range slices.Sorted(maps.Keys(a.written)) {
		points := a.written[question]
		all = append(all, ruling{"mark", question + Number(&points) + a.reason, "answer to " + question, cmp.Or(work.AnswerHashes[question], "none")})
	}
	return all
}

// isOutdated records in mark which work the ruling was given for, and reports
// whether this is another.
func (r ruling) isOutdated(mark, previous *result.Mark) bool {
	key := fmt.Sprintf("%x", sha256.Sum256([]byte(r.subject+r.said)))[:12]
	ruledOn := r.hash
	if previous != nil {
		if earlier, known := previous.RuledOn[key]; known {
			ruledOn = earlier
		}
	}
	if mark.RuledOn == nil {
		mark.RuledOn = map[string]string{}
	}
	mark.RuledOn[key] = ruledOn
	return r.hash != "" && r.hash != ruledOn
}
