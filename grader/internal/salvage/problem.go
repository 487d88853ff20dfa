package salvage

import (
	"fmt"
	"go/token"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

const maxQuoted = 4

// A Problem is one complaint of the compiler's.
type Problem struct {
	File         string
	Line, Column int
	Text         string
}

func (p Problem) String() string {
	if p.File == "" {
		return p.Text
	}
	return fmt.Sprintf("%s:%d:%d: %s", p.File, p.Line, p.Column, p.Text)
}

func (p Problem) isEmbed() bool { return strings.Contains(p.Text, "go:embed") }

func (p Problem) isRedeclaration() bool {
	return strings.Contains(p.Text, "redeclared") || strings.Contains(p.Text, "already declared") || strings.HasPrefix(p.Text, "other declaration")
}

// undefined returns the plain name that the problem says is not declared, or "".
func (p Problem) undefined() string {
	name, found := strings.CutPrefix(p.Text, "undefined: ")
	if name, _, _ = strings.Cut(name, " "); found && token.IsIdentifier(name) {
		return name
	}
	return ""
}

// Quote returns the first few problems, one to a line.
func Quote(problems []Problem) string {
	var lines []string
	for _, p := range problems[:min(len(problems), maxQuoted)] {
		lines = append(lines, p.String())
	}
	return strings.Join(lines, "\n")
}

var problemPattern = regexp.MustCompile(`^\t?([^\t:][^:]*):(\d+)(?::(\d+))?: (.*)$`)

// ReadProblems reads the compiler's output.
func ReadProblems(output string) []Problem {
	var problems []Problem
	for line := range strings.Lines(output) {
		line = strings.TrimRight(line, "\r\n")
		if match := problemPattern.FindStringSubmatch(line); match != nil {
			p := Problem{File: filepath.ToSlash(match[1]), Text: match[4]}
			p.Line, _ = strconv.Atoi(match[2])
			p.Column, _ = strconv.Atoi(match[3])
			problems = append(problems, p)
		} else if len(problems) > 0 && strings.HasPrefix(line, "\t") {
			problems[len(problems)-1].Text += "\n" + line
		}
	}
	return problems
}
