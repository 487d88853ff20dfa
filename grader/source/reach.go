package source

import (
	"go/ast"
	"go/token"
	"maps"
	"slices"
	"strings"
)

// Walk visits every node of code, and of every function, method and global variable
// that it may use.
func (o *Outline) Walk(code []ast.Node, visit func(ast.Node)) {
	o.walk(code, func(node ast.Node, _ map[string]bool) { visit(node) })
}

// walk also hands visit the local names of the declaration that it is in.
func (o *Outline) walk(code []ast.Node, visit func(node ast.Node, local map[string]bool)) {
	var queue []ast.Node
	seen, selected := map[ast.Node]bool{}, map[*ast.Ident]bool{}
	follow := func(parts []ast.Node) {
		for _, part := range parts {
			if !seen[part] {
				seen[part], queue = true, append(queue, part)
			}
		}
	}
	for follow(code); len(queue) > 0; queue = queue[1:] {
		local := localNames(queue[0])
		ast.Inspect(queue[0], func(node ast.Node) bool {
			visit(node, local)
			switch node := node.(type) {
			case *ast.FuncDecl:
				selected[node.Name] = true
			case *ast.SelectorExpr:
				selected[node.Sel] = true
				follow(o.methods[node.Sel.Name])
			case *ast.Ident:
				if !selected[node] && !local[node.Name] {
					follow(o.functions[node.Name])
					follow(o.variables[node.Name])
				}
			}
			return true
		})
	}
}

// Exits returns the calls that end the program and that some code may reach.
func (o *Outline) Exits(code []ast.Node) []token.Position {
	var exits []token.Position
	o.Walk(code, func(node ast.Node) {
		if selector, ok := node.(*ast.SelectorExpr); ok && (selector.Sel.Name == "Exit" || strings.HasPrefix(selector.Sel.Name, "Fatal")) {
			exits = append(exits, o.Position(selector.Pos()))
		}
	})
	return exits
}

// globals returns the global variables that some code may reach, and that pick names.
func (o *Outline) globals(code []ast.Node, pick func(ast.Node) []string) map[string]bool {
	globals := map[string]bool{}
	o.walk(code, func(node ast.Node, local map[string]bool) {
		for _, name := range pick(node) {
			if o.variables[name] != nil && !local[name] {
				globals[name] = true
			}
		}
	})
	return globals
}

// AssignedBy returns the global variables to which some code may assign.
func (o *Outline) AssignedBy(code []ast.Node) map[string]bool { return o.globals(code, assigned) }

// Remembers reports whether a method uses a global variable that some method may
// change. What it does may then depend on what was called before.
func (o *Outline) Remembers(method string) bool {
	if len(o.variables) == 0 {
		return false
	}
	if o.changed == nil {
		o.changed = o.globals(slices.Concat(slices.Collect(maps.Values(o.methods))...), exposed)
	}
	return len(o.changed) > 0 && len(o.globals(o.methods[method], func(node ast.Node) []string {
		if ident, ok := node.(*ast.Ident); ok && o.changed[ident.Name] {
			return []string{ident.Name}
		}
		return nil
	})) > 0
}
