package gradebook

import (
	"crypto/sha256"
	"fmt"
	"time"

	"hanoikit/grader/course"
	"hanoikit/grader/result"
)

// A ruling is something said of one version of a student's work, which may not
// hold for the next.
type ruling struct {
	subject string
	said    string
}

func (s Student) rulings(late *course.Late) (all []ruling) {
	a := s.adjustment
	if a.override != nil {
		all = append(all, ruling{"override", Number(a.override) + a.reason})
	}
	// A time in the download's own names changes with the work.
	inDownload := a.submitted == nil && s.Handin != nil && !s.Handin.Submitted.IsZero()
	if at := s.submittedAt(late); a.daysLate != nil && a.submitted == nil {
		all = append(all, ruling{"time", Number(a.daysLate) + a.reason})
	} else if at != nil && !inDownload {
		all = append(all, ruling{"time", at.UTC().Format(time.RFC3339) + a.reason})
	}
	return all
}

// isOutdated records in mark which work the ruling was given for, and reports
// whether the work with this hash is another.
func (r ruling) isOutdated(mark, previous *result.Mark, hash string) bool {
	key := fmt.Sprintf("%x", sha256.Sum256([]byte(r.subject+r.said)))[:12]
	ruledOn := hash
	if previous != nil {
		if earlier, known := previous.RuledOn[key]; known {
			ruledOn = earlier
		}
	}
	if mark.RuledOn == nil {
		mark.RuledOn = map[string]string{}
	}
	mark.RuledOn[key] = ruledOn
	return hash != "" && hash != ruledOn
}
