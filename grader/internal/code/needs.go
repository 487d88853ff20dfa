package code

import (
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"

	"hanoikit/grader/source"
)

// Needs returns every declaration and import on which the answers of an exercise's
// methods may depend, nearest first. isTask tells the course's methods from the student's own.
// Where it cannot tell what a name means, it takes all that have the name.
func (x *Index) Needs(exercise string, methods []string, isTask func(name string) bool) (needed []ast.Node) {
	parts := x.partsFor(exercise)
	add := func(wanted func(part) bool) {
		for _, p := range parts {
			if wanted(p) && !slices.Contains(needed, p.node) {
				needed = append(needed, p.node)
			}
		}
	}
	next := 0
	follow := func() {
		for ; next < len(needed); next++ {
			user := needed[next]
			for node := range ast.Preorder(user) {
				if ident, ok := node.(*ast.Ident); ok {
					add(func(p part) bool { return x.mayMean(ident, p, isTask) })
				}
			}
		}
	}
	add(func(p part) bool {
		return p.folder == exercise && p.receiver == "Solution" && slices.Contains(methods, p.names[0])
	})
	follow()
	add(x.actsAtStartUp)
	follow()
	return needed
}

// A part is a declaration or an import.
type part struct {
	node             ast.Node
	file             *ast.File
	names            []string
	folder, receiver string
}

// partsFor returns the parts of an exercise, and of the student's packages that it imports.
func (x *Index) partsFor(exercise string) (parts []part) {
	files := x.outline.Within(exercise).Files
	for _, name := range slices.Sorted(maps.Keys(files)) {
		file := files[name]
		for _, spec := range file.Imports {
			parts = append(parts, part{node: spec, file: file})
		}
		for _, decl := range file.Decls {
			for _, node := range source.Parts(decl) {
				p := part{node: node, file: file, names: source.Declared(node), folder: source.FolderOf(name)}
				if function, ok := node.(*ast.FuncDecl); ok {
					p.receiver = x.receiver(function)
				}
				if len(p.names) > 0 {
					parts = append(parts, p)
				}
			}
		}
	}
	return parts
}

// receiver names the type of a method, through any alias.
func (x *Index) receiver(function *ast.FuncDecl) string {
	written := source.Receiver(function)
	if object := x.Package(source.FolderOf(x.outline.Position(function.Pos()).Filename)).Scope().Lookup(written); object != nil {
		if named, ok := types.Unalias(object.Type()).(*types.Named); ok {
			return named.Obj().Name()
		}
	}
	return written
}

func holds(node ast.Node, pos token.Pos) bool { return node.Pos() <= pos && pos < node.End() }

func (x *Index) mayMean(ident *ast.Ident, p part, isTask func(string) bool) bool {
	meant := x.Info.Uses[ident]
	if spec, isImport := p.node.(*ast.ImportSpec); isImport { // one that is not known has no name that we can be sure of
		return holds(p.file, ident.Pos()) && (meant != nil && holds(spec, meant.Pos()) || meant == nil && strings.Contains(spec.Path.Value, "/"+ident.Name))
	}
	switch meant := meant.(type) {
	case nil:
		return x.Info.Defs[ident] == nil && slices.Contains(p.names, ident.Name)
	case *types.TypeName: // any method of it may be called through an interface, as String and Less are
		if p.receiver == meant.Name() && (p.receiver != "Solution" || token.IsExported(p.names[0]) && !isTask(p.names[0])) {
			return true
		}
	case *types.Func:
		if receiver := meant.Signature().Recv(); receiver != nil && types.IsInterface(receiver.Type()) && p.receiver != "" && p.names[0] == ident.Name {
			return true
		}
	}
	return holds(p.node, meant.Pos())
}

// inert are the built-in functions that change nothing.
var inert = strings.Fields("make new len cap min max complex real imag")

// actsAtStartUp reports whether a part can do something without being used.
func (x *Index) actsAtStartUp(p part) bool {
	if spec, isImport := p.node.(*ast.ImportSpec); isImport {
		return spec.Name != nil && (spec.Name.Name == "_" || spec.Name.Name == ".")
	}
	if _, isFunction := p.node.(*ast.FuncDecl); isFunction {
		return source.IsInit(p.node)
	}
	for node := range ast.Preorder(p.node) {
		if call, isCall := node.(*ast.CallExpr); isCall {
			name, _ := call.Fun.(*ast.Ident)
			_, converts := x.Info.Uses[name].(*types.TypeName)
			_, isBuiltIn := x.Info.Uses[name].(*types.Builtin)
			if !converts && (!isBuiltIn || !slices.Contains(inert, name.Name)) {
				return true
			}
		}
	}
	return false
}
