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
	queue := slices.Clone(code)
	seen, selected := map[ast.Node]bool{}, map[*ast.Ident]bool{}
	follow := func(parts []ast.Node) {
		for _, part := range parts {
			if !seen[part] {
				seen[part], queue = true, append(queue, part)
			}
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		ast.Inspect(queue[0], func(node ast.Node) bool {
			visit(node)
			switch node := node.(type) {
			case *ast.FuncDecl:
				selected[node.Name] = true
			case *ast.SelectorExpr:
				selected[node.Sel] = true
				follow(o.methods[node.Sel.Name])
			case *ast.Ident:
				if !selected[node] {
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
		selector, ok := node.(*ast.SelectorExpr)
		if !ok || selector.Sel.Name != "Exit" && !strings.HasPrefix(selector.Sel.Name, "Fatal") {
			return
		}
		if at := o.Position(selector.Pos()); !slices.Contains(exits, at) {
			exits = append(exits, at)
		}
	})
	return exits
}

// AssignedBy returns the global variables to which some code may assign.
func (o *Outline) AssignedBy(code []ast.Node) map[string]bool {
	globals := map[string]bool{}
	o.Walk(code, func(node ast.Node) {
		for _, name := range assigned(node) {
			if o.variables[name] != nil {
				globals[name] = true
			}
		}
	})
	return globals
}

// Remembers reports whether a method uses a global variable to which some method
// assigns. What it does may then depend on what was called before.
func (o *Outline) Remembers(method string) (remembers bool) {
	if o.changed == nil {
		o.changed = o.AssignedBy(slices.Concat(slices.Collect(maps.Values(o.methods))...))
	}
	if len(o.changed) == 0 {
		return false
	}
	o.Walk(o.methods[method], func(node ast.Node) {
		if ident, ok := node.(*ast.Ident); ok && o.changed[ident.Name] {
			remembers = true
		}
	})
	return remembers
}
