// Package code finds out what a student's method uses, and recognises mistakes in
// it. What it finds shapes feedback, and never a mark.
package code

import (
	"errors"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"

	"hanoikit/grader/source"
)

// An Index links the names in a submission to their declarations.
type Index struct {
	Info types.Info
	// Errors are where the code does not type-check.
	Errors []token.Pos

	outline      *source.Outline
	others       types.Importer
	packages     map[string]*types.Package // by folder below exercises
	declarations map[token.Pos]ast.Node    // of functions and globals, by the position of the name
	tasks        map[ast.Node]string       // the exported methods of each Solution, as "hanoi.Solve"
}

// Read indexes parsed files, as far as they make sense. It knows the student's own
// packages only, so the types of other packages are invalid.
func Read(outline *source.Outline) *Index { return ReadTyped(outline, nil) }

// ReadTyped is Read with the other packages, and with the type of every expression.
func ReadTyped(outline *source.Outline, others types.Importer) *Index {
	x := &Index{outline: outline, others: others, packages: map[string]*types.Package{}, declarations: map[token.Pos]ast.Node{}, tasks: map[ast.Node]string{},
		Info: types.Info{Uses: map[*ast.Ident]types.Object{}, Defs: map[*ast.Ident]types.Object{}}}
	if others != nil {
		x.Info.Types = map[ast.Expr]types.TypeAndValue{}
	}
	for name, file := range outline.Files {
		x.Package(source.FolderOf(name))
		for _, decl := range file.Decls {
			x.add(source.FolderOf(name), decl)
		}
	}
	return x
}

func (x *Index) add(folder string, decl ast.Decl) {
	switch decl := decl.(type) {
	case *ast.FuncDecl:
		x.declarations[decl.Name.Pos()] = decl
		if source.Receiver(decl) == "Solution" && decl.Name.IsExported() {
			x.tasks[decl] = folder + "." + decl.Name.Name
		}
	case *ast.GenDecl:
		for _, spec := range decl.Specs {
			if spec, ok := spec.(*ast.ValueSpec); ok {
				x.declarations[spec.Names[0].Pos()] = spec
			}
		}
	}
}

// Package returns the package in a folder below exercises, or nil.
func (x *Index) Package(folder string) *types.Package {
	if checked, begun := x.packages[folder]; begun {
		return checked
	}
	x.packages[folder] = nil
	var files []*ast.File
	for name, file := range x.outline.Files {
		if source.FolderOf(name) == folder {
			files = append(files, file)
		}
	}
	slices.SortFunc(files, func(a, b *ast.File) int { return int(a.FileStart - b.FileStart) })
	if len(files) > 0 {
		config := types.Config{Importer: x, Error: func(err error) {
			if problem := (types.Error{}); errors.As(err, &problem) {
				x.Errors = append(x.Errors, problem.Pos)
			}
		}}
		x.packages[folder], _ = config.Check(folder, x.outline.Positions, files, &x.Info)
	}
	return x.packages[folder]
}

// Import returns one of the student's own packages, or any other that is known.
func (x *Index) Import(importPath string) (*types.Package, error) {
	if own := x.Package(source.ImportedFolder(importPath)); own != nil {
		return own, nil
	}
	if x.others != nil {
		return x.others.Import(importPath)
	}
	return nil, errors.New("not the student's")
}

// reach returns a method's declaration and all those that it may use, nearest first.
func (x *Index) reach(method string) (reached []ast.Node) {
	for decl, name := range x.tasks {
		if name == method {
			reached = append(reached, decl)
		}
	}
	seen := map[ast.Node]bool{nil: true}
	for i := 0; i < len(reached); i++ {
		seen[reached[i]] = true
		for node := range ast.Preorder(reached[i]) {
			if ident, ok := node.(*ast.Ident); ok && x.Info.Uses[ident] != nil {
				if decl := x.declarations[x.Info.Uses[ident].Pos()]; !seen[decl] {
					seen[decl], reached = true, append(reached, decl)
				}
			}
		}
	}
	return reached
}

// Calls returns the other methods of a Solution that a method may call, nearest first.
func (x *Index) Calls(method string) (callees []string) {
	for _, decl := range x.reach(method) {
		if name := x.tasks[decl]; name != "" && name != method {
			callees = append(callees, name)
		}
	}
	return callees
}

// Exits returns the calls that end the program and that a method may reach.
func (x *Index) Exits(method string) (exits []token.Position) {
	for node := range x.nodes(method) {
		if source.IsExit(node) {
			exits = append(exits, x.outline.Position(node.Pos()))
		}
	}
	return exits
}

// EmptyLoop returns the first loop that a method may reach and that has no condition and no way out, or nothing.
func (x *Index) EmptyLoop(method string) []token.Position {
	for node := range x.nodes(method) {
		if loop, ok := node.(*ast.ForStmt); ok && loop.Cond == nil && !slices.ContainsFunc(slices.Collect(ast.Preorder(loop.Body)), mayLeave) {
			return []token.Position{x.outline.Position(loop.Pos())}
		}
	}
	return nil
}

func mayLeave(node ast.Node) bool {
	switch node.(type) {
	case *ast.BranchStmt, *ast.ReturnStmt:
		return true
	default:
		return false
	}
}

// Declaration returns where a method of a Solution is declared, or the zero position.
func (x *Index) Declaration(method string) token.Position {
	if reached := x.reach(method); len(reached) > 0 {
		return x.outline.Position(reached[0].Pos())
	}
	return token.Position{}
}

// Warnings returns what passes with no sandbox, and may not in one.
func Warnings(files source.Files) (warnings []string) {
	x := Read(source.Parse(files))
	for _, method := range slices.Sorted(maps.Values(x.tasks)) {
		if warning := x.Outside(method); warning != "" && !slices.Contains(warnings, warning) {
			warnings = append(warnings, warning)
		}
	}
	return warnings
}
