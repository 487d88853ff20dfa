package gradebook

import (
	"fmt"
	"html"
	"maps"
	"slices"
	"strings"

	"hanoikit/grader/result"
)

// ourComment starts every comment that we write, so that a person's is never replaced.
const ourComment = "Final mark: "

// moodleComment sums up a mark for Moodle's Feedback comments, which are HTML. It is
// ASCII, so that it suits a sheet in any encoding.
func moodleComment(s result.Submission, most map[string]float64, grade float64) string {
	lines := []string{fmt.Sprintf("%s%s of %v.", ourComment, Number(s.Final), s.OutOf)}
	if rounded(grade) != *s.Final {
		lines = append(lines, "On the gradebook's scale that is "+Number(&grade)+".")
	}
	if s.Score != nil && s.Override == nil {
		lines = append(lines, fmt.Sprintf("Checks: %d of %d.", *s.Score, s.Max))
	}
	for _, id := range slices.Sorted(maps.Keys(most)) {
		if points, marked := s.Written[id]; marked {
			lines = append(lines, fmt.Sprintf("%s: %v of %v. %s", id, points, most[id], s.WrittenComments[id]))
		}
	}
	if s.Adjust != nil {
		lines = append(lines, fmt.Sprintf("Adjusted by %+g.", *s.Adjust))
	}
	if s.Penalty != nil && *s.Penalty > 0 {
		lines = append(lines, "Late penalty: "+Number(s.Penalty)+".")
	}
	lines = slices.DeleteFunc(append(lines, s.Reason, s.Comment), func(line string) bool { return line == "" })
	var text strings.Builder
	for _, r := range html.EscapeString(strings.Join(lines, "\n")) {
		switch {
		case r == '\n':
			text.WriteString("<br>")
		case r > '~':
			fmt.Fprintf(&text, "&#%d;", r)
		default:
			text.WriteRune(r)
		}
	}
	return text.String()
}
