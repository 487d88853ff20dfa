package class

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"text/tabwriter"

	"hanoikit/grader/plain"
	"hanoikit/grader/report"
	"hanoikit/grader/result"
	"hanoikit/internal/instructor/gradebook"
)

const maxListed = 5

// Summary returns what a run prints: the table, who needs a person, and whose
// marks have changed since the previous run, if there was one.
func Summary(run result.Run, previous *result.Run) string {
	var out strings.Builder
	if len(run.Submissions) == 0 {
		return "Nobody is in this shard.\n"
	}
	writeTable(&out, run.Submissions)

	var reasons []string
	needing := map[string][]string{}
	for _, s := range run.Submissions {
		for _, reason := range s.Review {
			if needing[reason] == nil {
				reasons = append(reasons, reason)
			}
			needing[reason] = append(needing[reason], s.ID)
		}
	}
	var lines []string
	for _, reason := range reasons {
		ids := needing[reason]
		if len(ids) > maxListed {
			ids = append(ids[:maxListed-1:maxListed-1], fmt.Sprintf("and %d more", len(ids)-maxListed+1))
		}
		lines = append(lines, strings.Join(ids, ", ")+": "+reason)
	}
	out.WriteString(Section("Needs a person", lines))
	if previous != nil {
		out.WriteString(cmp.Or(Section("Changed since the last run", Changes(*previous, run)), "\nNo mark has changed since the last run.\n"))
		out.WriteString(vanished(*previous, run))
	}
	return Inert(out.String())
}

// ciCommand is what a CI service would obey in a log.
var ciCommand = regexp.MustCompile(`(?m)^[^\S\n]*::|##(vso)?\[`)

// Inert spells out the first character of anything in a text that a CI service would obey.
func Inert(text string) string {
	return ciCommand.ReplaceAllStringFunc(text, func(command string) string {
		at := strings.IndexAny(command, ":#")
		return fmt.Sprintf(`%s\x%02x%s`, command[:at], command[at], command[at+1:])
	})
}

// Section returns lines of other people's text under a heading, or "" if there are none.
func Section(heading string, lines []string) string {
	if len(lines) == 0 {
		return ""
	}
	text := "\n" + heading + ":\n"
	for _, line := range lines {
		text += "  " + plain.Line(line) + "\n"
	}
	return Inert(text)
}

func writeTable(out *strings.Builder, submissions []result.Submission) {
	named := slices.ContainsFunc(submissions, func(s result.Submission) bool { return s.Name != "" })
	adjusted := slices.ContainsFunc(submissions, func(s result.Submission) bool { return gradebook.Number(s.Final) != gradebook.Number(s.Score) })
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	row := func(id, name string, numbers, marks []string, status string) {
		cells := []string{Inert(plain.Cut(plain.Line(id), 40))}
		if named {
			cells = append(cells, plain.Cut(plain.Line(name), 30))
		}
		if adjusted {
			numbers = append(numbers, marks...)
		}
		for _, number := range numbers {
			cells = append(cells, fmt.Sprintf("%7s", cmp.Or(number, "-")))
		}
		_, _ = fmt.Fprintln(table, strings.Join(append(cells, status), "\t"))
	}
	var titles []string
	for _, checks := range report.ByExercise(submissions[0].Checks) {
		titles = append(titles, checks[0].Exercise())
	}
	row("id", "name", append(titles, "score"), []string{"raw", "penalty", "final"}, "status")
	for _, s := range submissions {
		status := s.Progress()
		if s.Override != nil {
			status += ", overridden"
		}
		if len(s.Mended) > 0 {
			status += ", mended"
		}
		marks := []string{gradebook.Number(s.Raw), gradebook.Number(s.Penalty), gradebook.Number(s.Final)}
		row(s.ID, s.Name, append(gradebook.ExerciseScores(s), gradebook.Number(s.Score)), marks, status)
	}
	_ = table.Flush() // to memory
}

// standing returns a student's final mark, or as much as is known instead.
func standing(s result.Submission) string {
	switch {
	case s.Final != nil:
		return gradebook.Number(s.Final)
	case s.Score != nil:
		return "pending (score " + gradebook.Number(s.Score) + ")"
	default:
		return s.Progress()
	}
}

// Changes lists whose marks differ between two runs.
func Changes(previous, run result.Run) (lines []string) {
	before := map[string]string{}
	for _, s := range previous.Submissions {
		before[s.ID] = standing(s)
	}
	for _, s := range run.Submissions {
		if was, now := cmp.Or(before[s.ID], "new"), standing(s); was != now {
			lines = append(lines, fmt.Sprintf("%s: %s -> %s", s.ID, was, now))
		}
		delete(before, s.ID)
	}
	for _, s := range previous.Submissions {
		if was := before[s.ID]; was != "" {
			lines = append(lines, fmt.Sprintf("%s: %s -> no longer in the class", s.ID, was))
		}
	}
	return lines
}

// vanished warns if most of the last run's hand-ins are not in this one, as when
// only the late ones were named.
func vanished(previous, run result.Run) string {
	present := map[string]bool{}
	for _, s := range run.Submissions {
		present[s.ID] = s.Status != result.Missing
	}
	had, gone := 0, 0
	for _, s := range previous.Submissions {
		if s.Status == result.Missing {
			continue
		}
		had++
		if !present[s.ID] {
			gone++
		}
	}
	if 2*gone <= had {
		return ""
	}
	return fmt.Sprintf("\nWarning: %d of the last run's %d hand-ins are not in this one, and their marks are gone from the results.\n"+
		"To bring them back, grade the whole class again, with any late work among the rest.\n", gone, had)
}
