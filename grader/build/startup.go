package build

import (
	"go/ast"
	"maps"
	"slices"

	"hanoikit/grader/source"
)

// cutStartUp removes start-up code that would call a method which now panics, and
// so take the whole exercise down with it. It returns the cause, if there was any.
func (r *round) cutStartUp() (cut cause) {
	for _, part := range r.outline.StartUp {
		if why := r.standInReached(r.unit, r.outline, []ast.Node{part}); why != nil {
			r.remove(part, why)
			cut = why
		}
	}
	return cut
}

// standInReached returns the cause behind a stand-in that code may call, in its own
// exercise or in one that it imports.
func (m *mender) standInReached(u *unit, outline *source.Outline, code []ast.Node) (why cause) {
	foreign := map[string]bool{}
	outline.Walk(code, func(node ast.Node) {
		if literal, ok := node.(*ast.BasicLit); ok && m.standIns[literal.Value] != nil {
			why = m.standIns[literal.Value]
		}
		if selector, ok := node.(*ast.SelectorExpr); ok && (outline.Methods(selector.Sel.Name) == nil || u.namesImport(selector.X)) {
			foreign[selector.Sel.Name] = true
		}
	})
	for _, other := range u.imports {
		if why != nil || len(foreign) == 0 {
			break
		}
		theirs := other.outline()
		var called []ast.Node
		for _, name := range slices.Sorted(maps.Keys(foreign)) {
			called = append(called, theirs.Methods(name)...)
		}
		why = m.standInReached(other, theirs, called)
	}
	return why
}

// namesImport reports whether an expression names an exercise that the unit imports.
func (u *unit) namesImport(expr ast.Expr) bool {
	for node := range ast.Preorder(expr) {
		if ident, ok := node.(*ast.Ident); ok && slices.ContainsFunc(u.imports, func(other *unit) bool { return other.exercise.Name == ident.Name }) {
			return true
		}
	}
	return false
}
