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

// A cause is the compiler's first complaint about something that was taken out.
type cause []problem

func (c cause) fault(opening string) grader.Fault {
	return grader.Fault{Kind: grader.Unbuilt, Message: opening + "\n" + quote(c), Hint: hintCompile, File: c[0].file, Line: c[0].line}
}

// A mender salvages a package. It takes out what the compiler complains of and
// compiles again, so that whatever needed that falls in the next round. A method
// keeps its signature and panics instead, since interfaces may depend on it.
// Every line keeps its number.
type mender struct {
	build  *Build
	causes map[string]cause // by the name of what was taken out
}

// compile compiles what it can of a unit, or says why nothing of it can run.
func (m *mender) compile(ctx context.Context, u *unit) (*grader.Fault, error) {
	var first cause
	for round := range maxRounds {
		problems, err := m.build.workspace.compile(ctx, u.importPath(), u.files)
		if err != nil || len(problems) == 0 {
			return nil, err
		}
		if round == 0 {
			first = problems
		}
		isSyntax := slices.ContainsFunc(problems, func(p problem) bool { return strings.HasPrefix(p.text, "syntax error") })
		if isSyntax || !m.build.workspace.builder.options.Salvage || !m.mend(u, problems, round == 0) {
			break
		}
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
	stubbed map[ast.Node]cause // the methods that now panic
}

// mend cuts out the parts that hold problems, and reports whether it could.
func (m *mender) mend(u *unit, problems []problem, isFirst bool) bool {
	r := round{mender: m, unit: u, outline: source.Parse(u.files), stubbed: map[ast.Node]cause{}}
	if r.outline.Malformed {
		return false
	}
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
		inherited[part] = m.rootOf(held[part])
	}
	for _, part := range parts {
		r.cut(part, held[part], inherited[part], isFirst)
	}
	r.cutStartUp()
	u.files = applyEdits(r.outline, u.files, r.edits)
	return len(r.edits) > 0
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
			r.edits = append(r.edits, edit{function.Body, "{ panic(" + strconv.Quote(grader.UnbuiltMark+key) + ") ", "}"})
			r.stubbed[function] = why
			return
		}
	} else if isFirst {
		r.build.note("Set aside, at no cost to the methods that do not use it: %s", own[0])
	}
	r.remove(part, why)
}

func (r *round) remove(part ast.Node, why cause) {
	r.edits = append(r.edits, edit{node: part})
	for _, name := range declared(part) {
		r.causes[name] = why
	}
	// The variables that an init function sets would be left half made.
	if function, ok := part.(*ast.FuncDecl); ok && function.Recv == nil && function.Name.Name == source.StartUp {
		mentioned := map[string]bool{}
		r.outline.Walk([]ast.Node{function}, func(node ast.Node) {
			for _, name := range assigned(node) {
				mentioned[name] = true
			}
		})
		for _, other := range startUpParts(r.outline) {
			if _, isFunction := other.(*ast.FuncDecl); !isFunction && slices.ContainsFunc(declared(other), func(name string) bool { return mentioned[name] }) {
				r.remove(other, why)
			}
		}
	}
}

// cutStartUp removes start-up code that would call a method which now panics, and
// so take the whole exercise down with it.
func (r *round) cutStartUp() {
	for _, part := range startUpParts(r.outline) {
		var why cause
		r.outline.Walk([]ast.Node{part}, func(node ast.Node) {
			if stubbed := r.stubbed[node]; stubbed != nil {
				why = stubbed
			}
		})
		if why != nil {
			r.remove(part, why)
		}
	}
}

// assigned returns the variables that a statement assigns to, or into.
func assigned(node ast.Node) (names []string) {
	statement, ok := node.(*ast.AssignStmt)
	if !ok || statement.Tok == token.DEFINE {
		return nil
	}
	for _, target := range statement.Lhs {
		found := len(names)
		ast.Inspect(target, func(node ast.Node) bool {
			if ident, ok := node.(*ast.Ident); ok && len(names) == found {
				names = append(names, ident.Name)
			}
			return true
		})
	}
	return names
}
