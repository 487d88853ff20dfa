package intake

import "regexp"

var moodleName = regexp.MustCompile(`^(.+?)_(\d+)_assignsubmission_[a-z]+_?(.*)$`)

func readMoodle(c child) (piece, bool) {
	match := moodleName.FindStringSubmatch(c.name)
	if match == nil {
		return piece{}, false
	}
	return piece{Handin{ID: match[2], Name: match[1]}, contents(c, match[3])}, true
}
