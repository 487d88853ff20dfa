package hanoi

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"hanoikit/grader"
	"hanoikit/grader/literal"
	"hanoikit/grader/plain"
	"hanoikit/grader/rules"
	"hanoikit/puzzle"
)

const (
	hintAlphabet = "A letter earlier in the alphabet is a larger disk, so each tower reads in alphabetical order."
	hintPadding  = "Pad each tower on the right with spaces, to the number of disks in the whole position."
	hintFirst    = "The first line is the position itself, before any move."
	hintLetters  = "Keep the position's own letters: they need not be consecutive, nor start from a."
	hintMiddle   = "The disks are gathered on the middle tower, which is peg 1."
	hintIsLower  = "Only the letters a to z are disks. unicode.IsLower accepts more, such as 'é': compare with 'a' and 'z' instead."
)

type traced struct {
	Lines []string
	Err   error
}

func tracing(inputs func(*rand.Rand) []string, length measure) grader.Trial {
	return grader.Property[string, traced]{
		Inputs: inputs,
		Judge: func(text string, got traced, key grader.Key) *grader.Fault {
			if fault := judgeTraceError(text, got, key); fault != nil {
				return fault
			}
			start, _ := rules.ReadPosition(text)
			way, fault := readLines(start, got.Lines)
			if fault != nil {
				return fault
			}
			if fault := arrives(way, rules.Tower(len(start.Placement), 1)); fault != nil {
				fault.Hint = ""
				if isTower(way.End()) {
					fault.Hint = hintMiddle
				}
				return fault
			}
			// The key knows the number of lines, which is one more than the moves.
			return length(way, func(moves uint64) bool { return key(moves + 1) })
		},
	}
}

func judgeTraceError(text string, got traced, _ grader.Key) *grader.Fault {
	_, want := rules.ReadPosition(text)
	switch {
	case want == nil && errors.Is(got.Err, puzzle.ErrOrder):
		return grader.Wrong.Faultf("the position is good, but the answer is ErrOrder.").Hinting(hintAlphabet)
	case want == nil && got.Err != nil:
		return grader.Wrong.Faultf("the position is good, but the answer is %s.", literal.Of(got.Err))
	case want == nil:
		return nil
	}
	for name, kind := range puzzle.Errors() {
		if errors.Is(want, kind) && literal.Of(got.Err) != name {
			fault := grader.Wrong.Faultf("the error should be %s, because %v. It is %s.", name, want, literal.Of(got.Err))
			if strings.HasPrefix(literal.Of(got.Err), "an error") {
				fault.Hinting("Return the error from package puzzle itself, or wrap it with %w, so that errors.Is finds it.")
			}
			if errors.Is(want, puzzle.ErrCharacter) && passesIsLower(text) {
				fault.Hinting(hintIsLower)
			}
			return fault
		}
	}
	return nil
}

// passesIsLower reports whether a reader that trusts unicode.IsLower would find no
// bad character, going either by runes or by bytes.
func passesIsLower(text string) bool {
	bad := func(r rune) bool { return r != ':' && r != ' ' && !unicode.IsLower(r) }
	return !strings.ContainsFunc(text, bad) || !slices.ContainsFunc([]byte(text), func(b byte) bool { return bad(rune(b)) })
}

// readLines reads a trace as a walk, and names the first line that is wrong.
func readLines(start rules.Position, lines []string) (walk, *grader.Fault) {
	way := startWalk(start.Placement)
	if len(lines) == 0 {
		return way, grader.Unfinished.Faultf("there are no lines, so the way is unfinished.").Hinting(hintFirst)
	}
	for i, line := range lines {
		wrong := fmt.Sprintf("line %d, %q,", i+1, plain.Cut(line, 60))
		position, err := rules.ReadPosition(line)
		before := way.End()
		switch {
		case errors.Is(err, puzzle.ErrOrder):
			return way, grader.Illegal.Faultf("%s is illegal: %v.", wrong, err).Hinting(hintAlphabet)
		case err != nil:
			return way, grader.Wrong.Faultf("%s is not a position: %v.", wrong, err)
		case position.Letters != start.Letters:
			return way, grader.Wrong.Faultf("%s does not hold the disks of the position given.", wrong).Hinting(hintLetters)
		case line != position.String():
			return way, grader.Wrong.Faultf("%s should be written %q.", wrong, position).Hinting(hintPadding)
		case i == 0 && position != start:
			return way, grader.Wrong.Faultf("%s should be %q.", wrong, start).Hinting(hintFirst)
		case i == 0:
			continue
		}
		if objection := stepObjection(before, position.Placement); objection != "" {
			return way, grader.Illegal.Faultf("%s is illegal after %q: it %s.", wrong, lines[i-1], objection).
				Showing(draw(before, 0, fmt.Sprintf("line %d, with %q as disk 1", i, start.Letters[:min(1, len(start.Letters))])))
		}
		way.States = append(way.States, position.Placement)
	}
	return way, nil
}
