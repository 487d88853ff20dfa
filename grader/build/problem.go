package build

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

const maxQuoted = 4

// A problem is one complaint of the compiler's.
type problem struct {
	file         string
	line, column int
	text         string
}

func (p problem) String() string {
	if p.file == "" {
		return p.text
	}
	return fmt.Sprintf("%s:%d:%d: %s", p.file, p.line, p.column, p.text)
}

func (p problem) isSyntax() bool { return strings.HasPrefix(p.text, "syntax error") }
func (p problem) isEmbed() bool  { return strings.HasPrefix(p.text, "invalid go:embed") && p.column > 0 }

func (p problem) isRedeclaration() bool {
	return strings.Contains(p.text, "redeclared") || strings.Contains(p.text, "already declared") || strings.HasPrefix(p.text, "other declaration")
}

func quote(problems []problem) string {
	var lines []string
	for _, p := range problems[:min(len(problems), maxQuoted)] {
		lines = append(lines, p.String())
	}
	return strings.Join(lines, "\n")
}

var (
	problemPattern = regexp.MustCompile(`^\t?([^\t:][^:]*):(\d+)(?::(\d+))?: (.*)$`)
	ourProblem     = regexp.MustCompile(`(?m)^[^"]*:\d+: (could not import|internal compiler error)`)
	// theirLinkProblem is the linker's complaints that code can cause. It has
	// many more about the machine, and a doubt must not become a zero.
	theirLinkProblem = regexp.MustCompile(`relocation target|invalid reference to|too much data|symbol too large|is too big|duplicated definition`)
)

func readProblems(output string) []problem {
	var problems []problem
	for line := range strings.Lines(output) {
		line = strings.TrimRight(line, "\r\n")
		if match := problemPattern.FindStringSubmatch(line); match != nil {
			p := problem{file: filepath.ToSlash(match[1]), text: match[4]}
			p.line, _ = strconv.Atoi(match[2])
			p.column, _ = strconv.Atoi(match[3])
			problems = append(problems, p)
		} else if len(problems) > 0 && strings.HasPrefix(line, "\t") {
			problems[len(problems)-1].text += "\n" + line
		}
	}
	return problems
}
