package source

import (
	"go/ast"
	"go/token"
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
				selected[node.Sel] = !o.isQualified(node)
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

// IsExit reports whether a node names a function that ends the program.
func IsExit(node ast.Node) bool {
	selector, ok := node.(*ast.SelectorExpr)
	return ok && (selector.Sel.Name == "Exit" || strings.HasPrefix(selector.Sel.Name, "Fatal"))
}

// Exits returns the calls that end the program and that some code may reach.
func (o *Outline) Exits(code []ast.Node) []token.Position {
	var exits []token.Position
	o.Walk(code, func(node ast.Node) {
		if IsExit(node) {
			exits = append(exits, o.Position(node.Pos()))
		}
	})
	return exits
}

// StartUpCrosses reports whether one package's start-up may use another of these, and so change it for all who share it.
func (o *Outline) StartUpCrosses() (crosses bool) {
	o.Walk(o.StartUp, func(node ast.Node) {
		selector, ok := node.(*ast.SelectorExpr)
		crosses = crosses || ok && o.isQualified(selector)
	})
	return crosses
}

func (o *Outline) isQualified(selector *ast.SelectorExpr) bool {
	qualifier, ok := selector.X.(*ast.Ident)
	return ok && o.packages[qualifier.Name]
}

// AssignedBy returns the global variables that some code may set or fill.
func (o *Outline) AssignedBy(code []ast.Node) map[string]bool {
	globals := map[string]bool{}
	o.walk(code, func(node ast.Node, local map[string]bool) {
		for _, name := range assigned(node) {
			if o.variables[name] != nil && !local[name] {
				globals[name] = true
			}
		}
	})
	return globals
}

// Remembers reports whether a method may use a global variable. What it does may
// then depend on what was called before, since a variable can be changed through
// any alias. It errs towards yes: every name is taken for all that have it.
func (o *Outline) Remembers(method string) bool {
	if len(o.variables) == 0 {
		return false
	}
	queue, seen := slices.Clone(o.methods[method]), map[string]bool{"_": true}
	for name, methods := range o.methods {
		for _, other := range methods { // that the standard library may call, as it does String and Less
			if function, _ := other.(*ast.FuncDecl); token.IsExported(name) && (Receiver(function) != "Solution" || slices.Contains(implicit, name)) {
				queue = append(queue, other)
			}
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for node := range ast.Preorder(queue[0]) {
			if ident, ok := node.(*ast.Ident); ok && !seen[ident.Name] {
				if o.variables[ident.Name] != nil {
					return true
				}
				seen[ident.Name], queue = true, slices.Concat(queue, o.functions[ident.Name], o.methods[ident.Name])
			}
		}
	}
	return false
}

// implicit are the methods through which the standard library calls back into a value.
var implicit = strings.Fields("String Error Format GoString Len Less Swap Push Pop Read Write")
