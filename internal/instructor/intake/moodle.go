package intake

import "regexp"

// moodleName has no number for those who are in no group of a group assignment.
var moodleName = regexp.MustCompile(`^(.+?)(?:_(\d+))?_assignsubmission_[a-z]+_?(.*)$`)

// readMoodle cannot tell a group's number from a participant's. The worksheet can.
func readMoodle(c child) (piece, bool) {
	match := moodleName.FindStringSubmatch(c.name)
	if match == nil {
		return piece{}, false
	}
	h := Handin{ID: match[2], Kind: Participant, Name: match[1]}
	if h.ID == "" {
		h.ID, h.Kind = h.Name, Group
	}
	return piece{Handin: h, entries: contents(c, match[3])}, true
}
