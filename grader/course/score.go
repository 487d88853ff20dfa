package course

import (
	"fmt"
	"slices"

	"hanoikit/grader"
	"hanoikit/grader/plain"
	"hanoikit/grader/result"
)

// Covers reports whether there is an outcome for every check of the course.
func (c *Course) Covers(outcomes []result.Check) bool {
	return len(c.withPoints(outcomes)) == len(grader.Checks(c.Exercises))
}

func (c *Course) withPoints(outcomes []result.Check) []result.Check {
	checks := make([]result.Check, 0, len(outcomes))
	for _, check := range grader.Checks(c.Exercises) {
		if at := slices.IndexFunc(outcomes, func(outcome result.Check) bool { return outcome.ID == check.ID }); at >= 0 {
			outcome := outcomes[at]
			outcome.Score, outcome.Max, outcome.Hidden = 0, check.Points, check.Hidden
			if check.Hidden {
				outcome.Again = ""
			}
			if outcome.Status == result.Pass {
				outcome.Score = check.Points
			}
			checks = append(checks, outcome)
		}
	}
	return checks
}

// Score puts the course's points on the outcomes of its checks, and takes the cost of
// mending. The outcomes may have been stored when the points were different.
func (c *Course) Score(id string, outcomes []result.Check, notes []string, repairs result.Repairs) result.Submission {
	s := result.Of(id, c.withPoints(outcomes), notes)
	for _, exercise := range c.Exercises {
		if slices.Contains(repairs.Flawed, exercise.Name) {
			s.Flawed = append(s.Flawed, exercise.Name)
		}
		if !slices.Contains(repairs.Mended, exercise.Name) {
			continue
		}
		s.Mended = append(s.Mended, exercise.Name)
		if cost := min(c.MendCost, s.Earned(exercise.Name)); cost > 0 && s.Score != nil {
			if s.MendCost == nil {
				s.MendCost = map[string]int{}
			}
			s.MendCost[exercise.Name], *s.Score = cost, *s.Score-cost
			s.Notes = append(s.Notes, fmt.Sprintf("Mending %s costs %s in this course.", exercise.Name, plain.Count(cost, "point")))
		}
	}
	return s
}
