package course

import (
	"maps"
	"path"
	"slices"

	"hanoikit/grader"
)

// names reports whether a list names a check, its method or its exercise.
func names(list []string, check grader.Check) bool {
	return slices.Contains(list, check.ID) || slices.Contains(list, path.Dir(check.ID)) || slices.Contains(list, check.Exercise())
}

// choose keeps the checks and questions that are in only, if that is given, and not in off.
func (r reader) choose(s settings) error {
	c := r.course
	questions := questionIDs(c.Questions())
	known := slices.Clone(questions)
	for _, id := range r.checkIDs() {
		known = append(known, id, path.Dir(id), path.Dir(path.Dir(id)))
	}
	for _, name := range slices.Concat(s.Off, s.Only) {
		if !slices.Contains(known, name) {
			return r.unknown("exercise, method, check or question", name, known)
		}
	}
	// A question comes with its whole exercise, unless only picks among them. One that the file sets is asked for.
	picksQuestions := slices.ContainsFunc(s.Only, func(name string) bool { return slices.Contains(questions, name) })
	isOff := func(q grader.Question, withExercise bool) bool {
		_, isOwn := c.Guides[q.ID]
		return slices.Contains(s.Off, q.ID) || !slices.Contains(s.Only, q.ID) && (picksQuestions || !withExercise && !isOwn)
	}
	c.Extra = slices.DeleteFunc(c.Extra, func(q grader.Question) bool { return isOff(q, false) })

	var kept []grader.Exercise
	var alone []grader.Question // of exercises that are off
	for _, exercise := range c.Exercises {
		exercise.Checks = slices.DeleteFunc(slices.Clone(exercise.Checks), func(check grader.Check) bool {
			return names(s.Off, check) || len(s.Only) > 0 && !names(s.Only, check)
		})
		exercise.Questions = slices.DeleteFunc(slices.Clone(exercise.Questions), func(q grader.Question) bool {
			_, counts := s.Written[q.ID]
			return isOff(q, len(exercise.Checks) > 0 && (len(s.Only) == 0 || slices.Contains(s.Only, exercise.Name) || counts))
		})
		if len(exercise.Checks) > 0 {
			kept = append(kept, exercise)
		} else {
			alone = append(alone, exercise.Questions...)
		}
	}
	if len(kept) == 0 {
		return r.errorAt("off", "every check is switched off; leave at least one on")
	}
	c.Exercises, c.Extra = kept, append(alone, c.Extra...)
	// Points for a question that is switched off by name do not count. For any other that is gone, they are a slip.
	maps.DeleteFunc(c.Written, func(id string, _ float64) bool {
		return slices.Contains(s.Off, id) || picksQuestions && slices.Contains(questions, id) && !slices.Contains(s.Only, id)
	})
	return nil
}
