package pages

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"hanoikit/grader"
	"hanoikit/grader/host"
	"hanoikit/grader/result"
)

// A mistake is one cause of failure, and all who share it. Check is the first of them's.
type mistake struct {
	Title    string
	Check    result.Check
	Students []result.Submission
}

var (
	// particulars are what differs between two students with one bug: places, and numbers.
	particulars = regexp.MustCompile(`( at|, called from| or) [^ :]+\.go:\d+|\S+\.go:\d+(:\d+)?:? ?|\d+`)
	complaint   = regexp.MustCompile(`\.go:\d+(?::\d+)?: (.*)`)
)

// causeOf returns a title for a failure, and a key that is the same for failures of one cause.
func causeOf(check result.Check) (title, key string) {
	words := strings.TrimPrefix(check.Words(), check.Input)
	switch kind := grader.Kind(check.Kind); {
	case kind == grader.Unbuilt, kind == grader.StartUp:
		if match := complaint.FindStringSubmatch(words); match != nil {
			words = match[1]
		}
		return "does not compile or start", particulars.ReplaceAllString(words, "")
	case host.Cause(kind) == host.OutOfTime, host.Cause(kind) == host.OutOfMemory: // where that happens is chance
		return check.ID, check.ID + check.Hint
	case slices.Contains([]host.Cause{host.Panicked, host.Exited, host.StackOverflow, host.Blocked}, host.Cause(kind)):
		return check.ID, check.Method + particulars.ReplaceAllString(words, "")
	case check.Answer == "": // the message has it, and its last line says what is wrong in any order
		return check.ID, check.Method + check.Input + words[strings.LastIndex(words, "\n")+1:]
	case strings.HasSuffix(check.Answer, "..."):
		return check.ID, check.Method + check.Input + words
	default:
		return check.ID, check.Method + check.Input + check.Kind + inOneOrder(check.Answer)
	}
}

// inOneOrder sorts the items of an answer that is a list.
func inOneOrder(answer string) string {
	var items []string
	depth, start := 0, 1
	for i, r := range answer {
		if r == '{' {
			depth++
		}
		if depth == 1 && (r == ',' || r == '}') {
			items, start = append(items, strings.TrimSpace(answer[start:i])), i+1
		}
		if r == '}' {
			depth--
		}
	}
	if !strings.HasPrefix(answer, "{") || start != len(answer) {
		return answer
	}
	slices.Sort(items)
	return strings.Join(items, ",")
}

// mistakes groups students by the cause of each method's first failure, the commonest
// first. A method that fails because another does is no mistake of its own.
func mistakes(graded []result.Submission) []mistake {
	var all []mistake
	index := map[string]int{}
	for _, s := range graded {
		seen := map[string]bool{}
		for _, check := range s.Checks {
			if check.Status != result.Fail || seen[check.Method] || check.Input == "" && check.File == "" {
				continue
			}
			title, key := causeOf(check)
			if seen[check.Method] = true; check.Calls != "" || seen[key] {
				continue
			}
			if _, known := index[key]; !known {
				check.Prints, check.Again = "", ""
				index[key], all = len(all), append(all, mistake{Title: title, Check: check})
			}
			seen[key], all[index[key]].Students = true, append(all[index[key]].Students, s)
		}
	}
	answered := func(m mistake) int { return min(len(m.Check.Answer), 1) } // there is more to learn from an answer
	slices.SortStableFunc(all, func(a, b mistake) int { return cmp.Or(len(b.Students)-len(a.Students), answered(b)-answered(a)) })
	return all
}
