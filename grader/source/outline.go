package source

import (
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strings"
)

// StartUp names, in place of a function, all the code that runs before any method.
const StartUp = "init"

// An Outline is parsed files. It goes by names alone, without types, so it may
// take two things of one name for the same.
type Outline struct {
	Positions *token.FileSet
	Files     map[string]*ast.File
	Malformed bool // whether any file has a syntax error

	bodies map[string][]ast.Node
}

// Parse outlines as much of the files as makes sense.
func Parse(files Files) *Outline {
	o := &Outline{Positions: token.NewFileSet(), Files: map[string]*ast.File{}, bodies: map[string][]ast.Node{}}
	for _, name := range files.Paths() {
		file, err := parser.ParseFile(o.Positions, name, files[name], parser.SkipObjectResolution)
		o.Files[name], o.Malformed = file, o.Malformed || err != nil
		for _, decl := range file.Decls {
			switch decl := decl.(type) {
			case *ast.FuncDecl:
				o.bodies[decl.Name.Name] = append(o.bodies[decl.Name.Name], decl)
			case *ast.GenDecl:
				if decl.Tok == token.VAR {
					o.bodies[StartUp] = append(o.bodies[StartUp], decl)
				}
			}
		}
	}
	return o
}

// Position returns where something truly is, whatever //line comments say.
func (o *Outline) Position(pos token.Pos) token.Position { return o.Positions.PositionFor(pos, false) }

// Method returns where a method is declared, or the zero position.
func (o *Outline) Method(name string) token.Position {
	for _, body := range o.bodies[name] {
		if function, ok := body.(*ast.FuncDecl); ok && Receiver(function) == "Solution" {
			return o.Position(function.Pos())
		}
	}
	return token.Position{}
}

// Receiver returns the name of a method's type, or "" for a plain function.
func Receiver(function *ast.FuncDecl) (name string) {
	if function.Recv == nil || len(function.Recv.List) == 0 {
		return ""
	}
	ast.Inspect(function.Recv.List[0].Type, func(node ast.Node) bool {
		if ident, ok := node.(*ast.Ident); ok && name == "" {
			name = ident.Name
		}
		return true
	})
	return name
}

// Walk visits every node of code, and of every function that it may call.
func (o *Outline) Walk(code []ast.Node, visit func(ast.Node)) {
	seen := map[string]bool{}
	for queue := slices.Clone(code); len(queue) > 0; queue = queue[1:] {
		ast.Inspect(queue[0], func(node ast.Node) bool {
			visit(node)
			if ident, ok := node.(*ast.Ident); ok && !seen[ident.Name] {
				seen[ident.Name] = true
				queue = append(queue, o.bodies[ident.Name]...)
			}
			return true
		})
	}
}

// Exits returns the calls that end the program and that a function may reach.
func (o *Outline) Exits(function string) []token.Position {
	var exits []token.Position
	o.Walk(o.bodies[function], func(node ast.Node) {
		if selector, ok := node.(*ast.SelectorExpr); ok && (selector.Sel.Name == "Exit" || strings.HasPrefix(selector.Sel.Name, "Fatal")) {
			exits = append(exits, o.Position(selector.Pos()))
		}
	})
	return exits
}

// Package returns the name in a file's package clause, or "" if it has none.
func Package(content []byte) string {
	file, _ := parser.ParseFile(token.NewFileSet(), "", content, parser.PackageClauseOnly)
	return file.Name.Name
}
