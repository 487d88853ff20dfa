package gradebook

import (
	"slices"

	"hanoikit/grader/result"
)

// Identical returns the groups of students whose graded files are the same, byte
// for byte. Untouched stubs, and a group's one hand-in, are not worth listing.
func Identical(run result.Run) [][]string {
	byHash := map[string][]result.Submission{}
	var groups [][]string
	for _, s := range run.Submissions {
		if s.Hash != "" && slices.ContainsFunc(s.Checks, func(c result.Check) bool { return c.Status != result.Todo }) {
			byHash[s.Hash] = append(byHash[s.Hash], s)
		}
	}
	for _, s := range run.Submissions {
		same := byHash[s.Hash]
		if len(same) < 2 || same[0].ID != s.ID || s.Group != "" && !slices.ContainsFunc(same, func(o result.Submission) bool { return o.Group != s.Group }) {
			continue
		}
		var ids []string
		for _, other := range same {
			ids = append(ids, other.ID)
		}
		groups = append(groups, ids)
	}
	return groups
}
