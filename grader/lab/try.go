package lab

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
	"unicode/utf8"

	"hanoikit/grader"
	"hanoikit/grader/build"
	"hanoikit/grader/host"
	"hanoikit/grader/internal/choose"
	"hanoikit/grader/picture"
	"hanoikit/grader/plain"
	"hanoikit/grader/result"
)

const (
	maxRows       = 200
	maxAnswer     = 4000 // characters shown, alone
	maxTableWidth = 100  // and in a table
	maxPictures   = 32
	screenWidth   = 80
)

// numberRange matches a string, which has no range in it, or a range.
var numberRange = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|(-?\d{1,18}) ?\.\. ?(-?\d{1,18})`)

// expand returns a call for each number of every range in one.
func expand(call string) (calls []string, err error) {
	for _, at := range numberRange.FindAllStringSubmatchIndex(call, -1) {
		if at[2] < 0 {
			continue
		}
		first, _ := strconv.Atoi(call[at[2]:at[3]]) // the pattern has seen to that
		last, _ := strconv.Atoi(call[at[4]:at[5]])
		if first > last {
			return nil, fmt.Errorf("the range %s is empty: write the smaller number first", call[at[0]:at[1]])
		}
		for n := first; n <= last && err == nil; n++ {
			var more []string
			if more, err = expand(call[:at[0]] + strconv.Itoa(n) + call[at[1]:]); len(calls)+len(more) > maxRows {
				err = fmt.Errorf("a table has at most %d rows: give a shorter range", maxRows)
			}
			calls = append(calls, more...)
		}
		return calls, err
	}
	return []string{call}, nil
}

// Try makes a call such as "stack.Push(1); Pop()", or a table of them if it has ranges such as 1..8,
// and returns what to show.
func (l *Lab) Try(ctx context.Context, written string) (text string, err error) {
	// cmd.exe leaves single quotes on. Without any, the arguments may be words of their own.
	written = strings.Trim(written, "' ")
	name, rest, hasParentheses := strings.Cut(written, "(")
	if words := strings.Fields(written); !hasParentheses && len(words) > 0 {
		name, rest = words[0], strings.Join(words[1:], ", ")+")"
	}
	method, err := l.oneMethod(ctx, l.Course.Whole.Exercises, strings.TrimSpace(name))
	if err != nil {
		return "", fmt.Errorf("%w\nWrite a call as in: go run ./cmd/lab try \"EXERCISE.Method(1, 2)\"", err)
	}
	exercise := choose.Exercise(l.Course.Whole.Exercises, method)
	calls, err := expand(strings.TrimPrefix(method, exercise.Name+".") + "(" + strings.ReplaceAll(rest, "; "+exercise.Name+".", "; "))
	if err != nil {
		return "", err
	}
	var replies []grader.Reply
	var callErr error
	err = l.withBuild(ctx, func(built *build.Build) {
		for _, call := range calls {
			var reply grader.Reply
			reply, callErr = grader.Call(ctx, built.Program, exercise, l.Course.Limits, call)
			replies = append(replies, reply)
			if kind := reply.Outcome.Kind; callErr != nil || reply.Outcome.Status != result.Pass && kind != string(host.Panicked) {
				break // the next would take as long, or say the same
			}
		}
	})
	switch {
	case err != nil || callErr != nil:
		return "", errors.Join(err, callErr)
	case len(calls) == 1:
		return describe(replies[0]), nil
	default:
		return table(replies), nil
	}
}

// trouble says why a reply's last call gave no answer.
func trouble(reply grader.Reply) string {
	return cmp.Or(strings.TrimPrefix(reply.Outcome.Words(), reply.Outcome.Input+": "), "it is not written yet.")
}

func printed(prints string) string {
	if prints == "" {
		return ""
	}
	return "printed:\n  " + strings.ReplaceAll(strings.TrimRight(prints, "\n"), "\n", "\n  ") + "\n"
}

func describe(reply grader.Reply) (text string) {
	for i, answer := range reply.Answers {
		if text += reply.Calls[i]; answer != "" {
			text += " = " + plain.Cut(answer, maxAnswer)
		}
		text += "\n"
	}
	if reply.Outcome.Status != result.Pass {
		text += reply.Calls[len(reply.Answers)] + ": " + trouble(reply) + "\n"
		if reply.Outcome.Hint != "" {
			text += "hint: " + reply.Outcome.Hint + "\n"
		}
	}
	return text + printed(reply.Prints) + sideBySide(reply.Pictures)
}

func table(replies []grader.Reply) string {
	var out strings.Builder
	w := tabwriter.NewWriter(&out, 0, 0, 1, ' ', 0)
	for _, reply := range replies {
		answer := strings.ReplaceAll(trouble(reply), "\n", " ")
		if reply.Outcome.Status == result.Pass {
			answer = "= " + plain.Cut(reply.Answers[len(reply.Answers)-1], maxTableWidth)
		}
		if reply.Prints != "" {
			answer += "   printed: " + plain.Cut(strings.Join(strings.Fields(reply.Prints), " "), maxTableWidth)
		}
		_, _ = fmt.Fprintf(w, "%s\t%s\n", strings.Join(reply.Calls, "; "), answer)
	}
	_ = w.Flush() // it writes to memory
	return out.String()
}

// sideBySide lays pictures out in rows that fit a terminal.
func sideBySide(pictures []picture.Picture) (text string) {
	var drawn [][]string
	width := 1
	for _, p := range pictures[:min(len(pictures), maxPictures)] {
		drawn = append(drawn, strings.Split(p.Text(), "\n"))
		for _, line := range drawn[len(drawn)-1] {
			width = max(width, utf8.RuneCountInString(line)+3)
		}
	}
	for row := range slices.Chunk(drawn, max(screenWidth/width, 1)) {
		height := len(slices.MaxFunc(row, func(a, b []string) int { return len(a) - len(b) }))
		lines := make([]string, height)
		for _, cell := range row {
			gap := len(cell)
			if pictures[0].Pegs != nil { // towers stand on one floor
				gap = 1
			}
			for i, line := range slices.Insert(cell, gap, make([]string, height-len(cell))...) {
				lines[i] += fmt.Sprintf("%-*s", width, line)
			}
		}
		for _, line := range append([]string{""}, lines...) {
			text += strings.TrimRight(line, " ") + "\n"
		}
	}
	if more := len(pictures) - maxPictures; more > 0 {
		text += fmt.Sprintf("\nand %d more.\n", more)
	}
	return text
}
