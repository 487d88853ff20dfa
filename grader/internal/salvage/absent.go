package salvage

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/token"
	"regexp"
	"slices"

	"hanoikit/grader/source"
)

// WhyAbsent returns why Solution lacks a method that the student seems to have written, or nil.
func (p *Package) WhyAbsent(method string) *Cause {
	if cause := p.CauseOf(method); cause != nil {
		return cause
	}
	for _, part := range p.parts() {
		if function, ok := part.(*ast.FuncDecl); ok && function.Name.Name == method {
			return p.misplaced(function)
		}
	}
	declaration := regexp.MustCompile(`\n\s*func \([^()]*\) ` + method + `\(`)
	for _, file := range p.Files.Paths() {
		for l := range lexemes(p.Files[file], 0) {
			if l.Token == token.COMMENT && declaration.MatchString(l.text) {
				line := 1 + bytes.Count(p.Files[file][:l.start], []byte("\n"))
				return &Cause{Subject: method, Trouble: "is inside a comment", File: file, Line: line,
					Detail: fmt.Sprintf("The comment opens at %s:%d, and runs to the next */.", file, line), Hint: "If it was meant to be shorter, end it with */."}
			}
		}
	}
	return nil
}

// misplaced is the cause for a task that is no method of Solution. It points at the
// type that has it instead, since that one slip may cost many methods.
func (p *Package) misplaced(function *ast.FuncDecl) *Cause {
	at, owner := p.outline.Position(function.Pos()), source.Receiver(function)
	detail := "It is a plain function."
	if owner != "" {
		detail = "It is a method of " + owner + "."
	}
	for _, part := range p.parts() {
		if !isMethod(part) && slices.Contains(source.Declared(part), owner) {
			at = p.outline.Position(part.Pos())
		}
	}
	return &Cause{Subject: function.Name.Name, Trouble: "is no method of " + solution, Detail: detail, File: at.Filename, Line: at.Line,
		Hint: "Keep the stub's names, capitals too: func (s Solution) " + function.Name.Name + "(...)"}
}
