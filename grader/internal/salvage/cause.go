package salvage

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"hanoikit/grader"
)

const (
	hintCompile   = "Mend what the compiler names, first things first. go build ./exercises/... shows it all."
	hintTwice     = "Each name can be declared once in a folder. Keep the version that you mean; if one is in a backup, move that out of exercises."
	hintEmbed     = "Only Go files are graded, so nothing can be embedded. Put the text in a constant."
	hintUndefined = "Check the spelling and the capitals. If the name is declared in a file that ends in _test.go, move it: tests are not graded."
)

// A Cause is why something was cut out.
type Cause struct {
	Subject string // what holds the flaw, as "carry"
	Trouble string // what is said of it, as "does not compile"
	Detail  string
	Hint    string
	File    string
	Line    int
	// StartUp is set if it compiles, and fails before any method is called.
	StartUp bool
}

// Fault returns the fault of the subject itself, or of anything that needs it.
func (c *Cause) Fault(of string) grader.Fault {
	opening := fmt.Sprintf("%s %s.", of, c.Trouble)
	if !strings.EqualFold(of, c.Subject) {
		opening = fmt.Sprintf("%s needs %s, which %s.", of, c.Subject, c.Trouble)
	}
	fault := grader.Fault{Kind: grader.Unbuilt, Message: opening + "\n" + c.Detail, Hint: c.Hint, File: c.File, Line: c.Line}
	if c.StartUp {
		fault.Kind = grader.StartUp
	}
	return fault
}

func compileCause(subject string, problems []Problem) *Cause {
	first := problems[0]
	c := &Cause{Subject: subject, Trouble: "does not compile", Detail: Quote(problems), Hint: hintCompile, File: first.File, Line: first.Line}
	switch {
	case first.isRedeclaration():
		c.Hint = hintTwice
	case first.isEmbed():
		c.Hint = hintEmbed
	case first.undefined() != "":
		c.Hint = hintUndefined
	}
	return c
}

// absentMember finds the name in a complaint about another package, a field or a method.
var absentMember = regexp.MustCompile(`(?:^undefined: [\pL\d_]+\.|no field or method |unknown field |missing method )([\pL\d_]+)`)

// rootOf returns the cause behind complaints about something already cut out.
func (p *Package) rootOf(problems []Problem) *Cause {
	for _, problem := range problems {
		name, owners := problem.undefined(), []*Package{p}
		if match := absentMember.FindStringSubmatch(problem.Text); match != nil {
			name, owners = match[1], append(owners, p.imported...)
		}
		for _, owner := range owners {
			if cause := owner.CauseOf(name); cause != nil {
				return cause
			}
		}
	}
	return nil
}

// CauseOf returns why a name that the student declared is gone, or nil. Unreadable
// text that holds the name is taken to have declared it.
func (p *Package) CauseOf(name string) *Cause {
	var mentioned *Cause
	for _, l := range slices.Backward(p.lost) {
		if slices.Contains(l.mayDeclare, name) {
			mentioned = l.cause
		}
	}
	return cmp.Or(p.causes[name], mentioned)
}
