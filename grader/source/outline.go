package source

import (
	"go/ast"
	"go/parser"
	"go/token"
)

// An Outline is parsed files. It goes by names alone, without types, so it may
// take two methods of one name for the same.
type Outline struct {
	Positions *token.FileSet
	Files     map[string]*ast.File
	Malformed bool // whether any file has a syntax error
	// StartUp is the code that runs before any method: init functions, and the
	// declarations of global variables.
	StartUp []ast.Node

	functions, methods, variables map[string][]ast.Node
}

// Parse outlines as much of the files as makes sense.
func Parse(files Files) *Outline {
	o := &Outline{Positions: token.NewFileSet(), Files: map[string]*ast.File{},
		functions: map[string][]ast.Node{}, methods: map[string][]ast.Node{}, variables: map[string][]ast.Node{}}
	for _, name := range files.Paths() {
		file, err := parser.ParseFile(o.Positions, name, files[name], parser.SkipObjectResolution)
		o.Files[name], o.Malformed = file, o.Malformed || err != nil
		for _, decl := range file.Decls {
			for _, part := range Parts(decl) {
				o.add(decl, part)
			}
		}
	}
	return o
}

func (o *Outline) add(decl ast.Decl, part ast.Node) {
	var named map[string][]ast.Node
	switch decl := decl.(type) {
	case *ast.FuncDecl:
		switch {
		case IsInit(decl):
			o.StartUp = append(o.StartUp, part)
			return
		case decl.Recv != nil:
			named = o.methods
		default:
			named = o.functions
		}
	case *ast.GenDecl:
		if decl.Tok != token.VAR {
			return
		}
		o.StartUp, named = append(o.StartUp, part), o.variables
	}
	for _, name := range Declared(part) {
		named[name] = append(named[name], part)
	}
}

// Position returns where something truly is, whatever //line comments say.
func (o *Outline) Position(pos token.Pos) token.Position { return o.Positions.PositionFor(pos, false) }

// Methods returns the methods of a name, of whatever type.
func (o *Outline) Methods(name string) []ast.Node { return o.methods[name] }

// Method returns where a method of Solution is declared, or the zero position.
func (o *Outline) Method(name string) token.Position {
	for _, body := range o.methods[name] {
		if function, ok := body.(*ast.FuncDecl); ok && Receiver(function) == "Solution" {
			return o.Position(function.Pos())
		}
	}
	return token.Position{}
}
