package gradebook

import (
	"slices"

	"hanoikit/internal/instructor/intake"
)

// Overlay lays later hand-ins over those of the same students. One that is nobody's so far is added.
func Overlay(handins, later []intake.Handin, roster []Person) []intake.Handin {
	handins = slices.Clone(handins)
	r, index := newRegister(Enrol(handins, roster)), map[string]int{}
	for i, h := range handins {
		index[h.ID] = i
	}
	for _, h := range later {
		if earlier := r.handinOf(h); earlier != nil {
			handins[index[earlier.ID]].Lay(h)
			continue
		}
		for _, taken := index[h.ID]; taken; _, taken = index[h.ID] {
			h.ID, h.Kind = h.ID+"+", intake.Private // the id is someone else's
		}
		index[h.ID], handins = len(handins), append(handins, h)
	}
	return handins
}

// handinOf returns the hand-in that a later one is a new version of, or nil. A folder is
// named by the id that grade shows, by a group's name, or by any id that is no number.
func (r register) handinOf(later intake.Handin) *intake.Handin {
	who := -1
	if later.Kind == intake.Unknown {
		if who = r.owner(shownID, later.ID); who < 0 && !isNumber(later.ID) {
			who = max(r.owner(anyID, later.ID), r.owner(username, later.ID))
		}
	}
	if who >= 0 {
		return r.students[who].Handin
	}
	for _, s := range r.students {
		h := s.Handin
		if h != nil && (h.Kind == later.Kind && h.ID == later.ID && nameOf(h.Name).agrees(nameOf(later.Name)) ||
			later.Kind == intake.Unknown && h.Group != "" && !isNumber(later.ID) && groupKey(h.Group) == groupKey(later.ID)) {
			return h
		}
	}
	return nil
}
