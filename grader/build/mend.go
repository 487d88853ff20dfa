package build

import (
	"context"
	"go/ast"
	"go/token"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"hanoikit/grader"
	"hanoikit/grader/source"
)

// maxRounds bounds the chain of declarations that fall one after another.
const maxRounds = 25

// maxRepeats bounds the search for repeats, which compares every part with every other.
const maxRepeats = 300

// A cause is the compiler's first complaint about something that was taken out.
type cause []problem

func (c cause) fault(opening string) grader.Fault {
	fault := grader.Fault{Kind: grader.Unbuilt, Message: opening + "\n" + quote(c), Hint: hintCompile, File: c[0].file, Line: c[0].line}
	if c[0].isRedeclaration() {
		fault.Hint = hintTwice
	} else if c[0].isEmbed() {
		fault.Hint = hintEmbed
	}
	return fault
}

// A mender salvages a package. It takes out what the compiler complains of and
// compiles again, so that whatever needed that falls in the next round. A method
// keeps its signature and panics instead, since interfaces may depend on it.
// Every line keeps its number.
type mender struct {
	build    *Build
	causes   map[string]cause // by the name of what was taken out
	standIns map[string]cause // by what the method panics with, in quotes
}

// compile compiles what it can of a unit, or says why nothing of it can run.
func (m *mender) compile(ctx context.Context, u *unit) (*grader.Fault, error) {
	var first cause
	for range maxRounds {
		problems, err := m.build.workspace.compile(ctx, u.importPath(), u.files)
		if err != nil || len(problems) == 0 && len(m.standIns) == 0 {
			return nil, err
		}
		r := round{mender: m, unit: u, outline: source.Parse(u.files)}
		switch {
		case len(problems) == 0:
			problems = r.cutStartUp()
			if problems == nil {
				return nil, nil
			}
		case !m.build.workspace.builder.options.Salvage || r.outline.Malformed || slices.ContainsFunc(problems, problem.isSyntax):
		case !r.cutRepeats(problems):
			r.cutProblems(problems, first == nil)
		default:
			problems = nil // repeats are not worth quoting
		}
		if first == nil {
			first = problems
		}
		if len(r.edits) == 0 {
			break
		}
		u.files = applyEdits(r.outline, u.files, r.edits)
	}
	if first == nil {
		first = cause{{text: "too much of it is declared twice"}}
	}
	fault := first.fault("The exercise " + u.exercise.Name + " does not compile.")
	return &fault, nil
}

// A round is one pass of cuts over a unit.
type round struct {
	*mender
	unit    *unit
	outline *source.Outline
	edits   []edit
}

// cutRepeats takes out what was pasted twice, and reports whether there was any.
func (r *round) cutRepeats(problems []problem) bool {
	for _, p := range problems[:min(len(problems), maxRepeats)] {
		if part := partAt(r.outline, p); part != nil && p.isRedeclaration() && isRepeat(r.outline, r.unit.files, part) {
			if len(r.edits) == 0 {
				r.build.note("Ignored, since it is an exact repeat: %s", p)
			}
			r.edits = append(r.edits, edit{node: part})
		}
	}
	return len(r.edits) > 0
}

// cutProblems cuts out the parts that hold problems.
func (r *round) cutProblems(problems []problem, isFirst bool) {
	var parts []ast.Node
	held := map[ast.Node]cause{}
	for _, p := range problems {
		part := partAt(r.outline, p)
		if part == nil {
			continue
		}
		if held[part] == nil {
			parts = append(parts, part)
		}
		held[part] = append(held[part], p)
	}
	inherited := map[ast.Node]cause{}
	for _, part := range parts {
		inherited[part] = r.rootOf(held[part])
	}
	for _, part := range parts {
		r.cut(part, held[part], inherited[part], isFirst)
	}
}

// rootOf returns the cause behind complaints about something already taken out.
func (m *mender) rootOf(problems []problem) cause {
	for _, p := range problems {
		if !strings.Contains(p.text, "undefined") && !strings.Contains(p.text, "unknown field") {
			continue
		}
		for _, word := range strings.FieldsFunc(p.text, func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
			if root := m.causes[word]; root != nil {
				return root
			}
		}
	}
	return nil
}

func (r *round) cut(part ast.Node, own, root cause, isFirst bool) {
	why, opening := own, " does not compile."
	if root != nil {
		why, opening = root, " uses something that does not compile."
	}
	function, _ := part.(*ast.FuncDecl)
	if function != nil && function.Recv != nil {
		name := strings.TrimPrefix(source.Receiver(function)+"."+function.Name.Name, "Solution.")
		key := r.unit.exercise.Name + "." + name
		_, stubbed := r.build.Program.Unbuilt[key]
		if !stubbed {
			r.build.Program.Unbuilt[key] = why.fault(name + opening)
		}
		inBody := function.Body != nil && !slices.ContainsFunc(own, func(p problem) bool { return offsetOf(r.outline, p) < function.Body.Lbrace })
		if inBody && !stubbed {
			mark := strconv.Quote(grader.UnbuiltMark + key)
			r.edits, r.standIns[mark] = append(r.edits, edit{function.Body, "{ panic(" + mark + ") ", "}"}), why
			return
		}
	} else if isFirst {
		r.build.note("Set aside, at no cost to the methods that do not use it: %s", own[0])
	}
	if directive := offsetOf(r.outline, own[0]) - token.Pos(own[0].column-1); own[0].isEmbed() && directive < part.Pos() {
		r.edits = append(r.edits, edit{node: span{directive, part.Pos()}})
	}
	r.remove(part, why)
}

func (r *round) remove(part ast.Node, why cause) {
	r.edits = append(r.edits, edit{node: part})
	for _, name := range source.Declared(part) {
		r.causes[name] = why
	}
	if !source.IsInit(part) {
		return
	}
	// The variables that an init function sets would be left half made.
	assigned := r.outline.AssignedBy([]ast.Node{part})
	for _, other := range r.outline.StartUp {
		if !source.IsInit(other) && slices.ContainsFunc(source.Declared(other), func(name string) bool { return assigned[name] }) {
			r.remove(other, why)
		}
	}
}
