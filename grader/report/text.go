// Package report renders the results of one submission, for people and for the
// services that run classroom CI.
package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hanoikit/grader/plain"
	"hanoikit/grader/result"
)

// ProvisionalNote is said wherever a score from the public inputs is shown.
const ProvisionalNote = "Provisional: grading uses other inputs too, and your instructor's run is the mark of record."

// Text renders a submission: its failures, a checklist, and its score.
func Text(s result.Submission, provisional bool) string {
	var out strings.Builder
	for _, note := range s.Notes {
		out.WriteString(labelled("note: ", plain.Text(note)))
	}
	if len(s.Notes) > 0 {
		out.WriteString("\n")
	}
	if s.Status == result.Attention || s.Status == result.Missing {
		return out.String() + "Not graded.\n"
	}
	var teller Teller
	for _, group := range Alike(s.Checks) {
		out.WriteString(teller.Tell(group...) + "\n")
	}
	for _, checks := range ByExercise(s.Checks) {
		out.WriteString(Checklist(checks))
	}
	out.WriteString("\n" + Score(s) + "\n")
	if len(s.Flawed) > 0 {
		out.WriteString("Next: make " + strings.Join(s.Flawed, " and ") + " compile and start as written; see the notes at the top.\n")
	} else if next := Next(s.Checks); next != "" {
		out.WriteString("Next: " + next + "\n")
	}
	if provisional {
		out.WriteString(ProvisionalNote + "\n")
	}
	return out.String()
}

// Score returns a submission's score in a sentence.
func Score(s result.Submission) string {
	if s.Score == nil {
		return "No score: the fault is the grader's, not yours. Run it again, and tell your instructor if it persists."
	}
	if checked, _ := result.Tally(s.Checks); len(s.MendCost) > 0 {
		return fmt.Sprintf("Score: %d/%d (%d, less %d for mending)", *s.Score, s.Max, checked, checked-*s.Score)
	}
	return fmt.Sprintf("Score: %d/%d", *s.Score, s.Max)
}

// Alike returns the checks that have something to say, with neighbours that say
// the same thing together.
func Alike(checks []result.Check) [][]result.Check {
	var groups [][]result.Check
	for _, check := range checks {
		switch last := len(groups) - 1; {
		case check.Message == "":
		case last >= 0 && groups[last][0].Message == check.Message && groups[last][0].Hint == check.Hint:
			groups[last] = append(groups[last], check)
		default:
			groups = append(groups, []result.Check{check})
		}
	}
	return groups
}

const shortAnswer = 40

// A Teller renders failures in order. Only a method's first gets the drawing, a long
// answer and the prints, so that one bug takes one screen.
type Teller struct{ previous result.Check }

// Tell renders checks that failed alike.
func (t *Teller) Tell(checks ...result.Check) string {
	check, previous := checks[0], t.previous
	t.previous = check
	score, most := result.Tally(checks)
	out := strings.ToUpper(string(check.Status)) + " " + check.ID
	if len(checks) == 2 {
		out += " and " + checks[1].ID
	} else if len(checks) > 2 {
		out += fmt.Sprintf(" and the next %d checks", len(checks)-1)
	}
	out += fmt.Sprintf("  %d/%d\n", score, most)

	if check.Method != previous.Method {
		return out + indent(Details(check))
	}
	if check.Hint == previous.Hint {
		check.Hint = ""
	}
	check.Message, check.Picture = check.Words(), nil
	if check.Message == previous.Words() {
		check.Message = "As above."
	}
	if check.Input == previous.Input || len(check.Answer) > shortAnswer {
		check.Answer = ""
	}
	check.Prints, check.Rule = "", ""
	return out + indent(Details(check))
}

// Details renders all that a check has to say.
func Details(check result.Check) string {
	out := check.Words() + "\n"
	if check.Picture != nil {
		out += "\n" + indent(check.Picture.Text()) + "\n"
	}
	if check.Input == "" {
		check.Rule = "" // nothing was called, so no rule was broken
	}
	return out + labelled("returned: ", check.Answer) + labelled("printed:  ", check.Prints) +
		labelled("rule:     ", check.Rule) + labelled("hint:     ", check.Hint) + labelled("again:    ", check.Again)
}

func labelled(label, text string) string {
	if text == "" {
		return ""
	}
	return label + strings.ReplaceAll(text, "\n", "\n"+strings.Repeat(" ", len(label))) + "\n"
}

func indent(text string) string {
	var out strings.Builder
	for line := range strings.SplitSeq(strings.TrimRight(text, "\n"), "\n") {
		out.WriteString(strings.TrimRight("  "+line, " ") + "\n")
	}
	return out.String()
}

// ByExercise splits checks by their exercise.
func ByExercise(checks []result.Check) [][]result.Check {
	return runs(checks, result.Check.Exercise)
}

// ByMethod splits checks by their method.
func ByMethod(checks []result.Check) [][]result.Check {
	return runs(checks, func(check result.Check) string { return check.Method })
}

func runs(checks []result.Check, key func(result.Check) string) [][]result.Check {
	var groups [][]result.Check
	for _, check := range checks {
		at := slices.IndexFunc(groups, func(group []result.Check) bool { return key(group[0]) == key(check) })
		if at < 0 {
			at, groups = len(groups), append(groups, nil)
		}
		groups[at] = append(groups[at], check)
	}
	return groups
}

// Checklist renders the tasks of one exercise by how far along they are.
func Checklist(checks []result.Check) string {
	tasks := map[result.Status][]string{}
	for _, group := range ByMethod(checks) {
		status := result.Pass
		for _, check := range group {
			if check.Status != result.Pass && status != result.Fail {
				status = check.Status
			}
		}
		tasks[status] = append(tasks[status], group[0].Task())
	}
	score, most := result.Tally(checks)
	list := func(label string, status result.Status) string {
		return labelled(label, strings.Join(tasks[status], " "))
	}
	return fmt.Sprintf("%s  %d/%d\n", checks[0].Exercise(), score, most) + indent(
		list("done:  ", result.Pass)+list("wrong: ", result.Fail)+list("to do: ", result.Todo)+list("error: ", result.Error))
}

// NextCheck returns the first check that is not done and waits for no other method. If it
// stops at another method's stub, that is its Method.
func NextCheck(checks []result.Check) (next result.Check, found bool) {
	open := slices.DeleteFunc(slices.Clone(checks), func(check result.Check) bool { return check.Status != result.Todo && check.Status != result.Fail })
	if len(open) == 0 {
		return next, false
	}
	next = open[max(0, slices.IndexFunc(open, func(check result.Check) bool {
		return check.Status == result.Todo || !slices.ContainsFunc(open, func(other result.Check) bool { return other.Method == check.Calls })
	}))]
	if next.Status == result.Todo {
		next.Method = cmp.Or(next.Calls, next.Method)
	}
	return next, true
}

// Next names the task to do next, and where it is.
func Next(checks []result.Check) string {
	next, _ := NextCheck(checks)
	if next.File == "" {
		return next.Method
	}
	return fmt.Sprintf("%s, at %s:%d", next.Method, next.File, next.Line)
}
