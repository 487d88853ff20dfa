package source

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"regexp"
	"slices"
)

// Package returns the name in a file's package clause, or "" if it has none.
func Package(content []byte) string {
	file, _ := parser.ParseFile(token.NewFileSet(), "", content, parser.PackageClauseOnly)
	return file.Name.Name
}

// Receiver returns the name of a method's type, or "" for a plain function.
func Receiver(function *ast.FuncDecl) string {
	if function.Recv == nil || len(function.Recv.List) == 0 {
		return ""
	}
	return firstName(function.Recv.List[0].Type)
}

// IsStub reports whether a node is a function that does nothing but panic with ErrTODO.
func IsStub(node ast.Node) bool {
	function, ok := node.(*ast.FuncDecl)
	if !ok || function.Body == nil || len(function.Body.List) != 1 {
		return false
	}
	statement, ok := function.Body.List[0].(*ast.ExprStmt)
	return ok && stubCall.MatchString(types.ExprString(statement.X))
}

var stubCall = regexp.MustCompile(`^panic\((\w+\.)?ErrTODO\)$`)

// IsInit reports whether a node is an init function.
func IsInit(node ast.Node) bool {
	function, ok := node.(*ast.FuncDecl)
	return ok && function.Recv == nil && function.Name.Name == "init"
}

// Parts splits a group of declarations. Constants stay together, since each
// may take its value from its place.
func Parts(decl ast.Decl) []ast.Node {
	group, ok := decl.(*ast.GenDecl)
	if !ok || !group.Lparen.IsValid() || group.Tok == token.CONST {
		return []ast.Node{decl}
	}
	var parts []ast.Node
	for _, spec := range group.Specs {
		parts = append(parts, spec)
	}
	return parts
}

// Declared returns the names that a part declares.
func Declared(part ast.Node) (names []string) {
	var idents []*ast.Ident
	switch part := part.(type) {
	case *ast.FuncDecl:
		idents = append(idents, part.Name)
	case *ast.TypeSpec:
		idents = append(idents, part.Name)
	case *ast.ValueSpec:
		idents = part.Names
	case *ast.Field:
		idents = part.Names
	case *ast.GenDecl:
		for _, spec := range part.Specs {
			names = append(names, Declared(spec)...)
		}
	}
	for _, ident := range idents {
		names = append(names, ident.Name)
	}
	return names
}

// assigned returns the variables that a statement assigns to, or into.
func assigned(node ast.Node) (names []string) {
	var targets []ast.Expr
	switch statement := node.(type) {
	case *ast.IncDecStmt:
		targets = []ast.Expr{statement.X}
	case *ast.AssignStmt:
		if statement.Tok != token.DEFINE {
			targets = statement.Lhs
		}
	}
	for _, target := range targets {
		if name := firstName(target); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// Sets reports whether some code assigns to a variable, or to a part of it.
func Sets(code ast.Node, name string) bool {
	return slices.ContainsFunc(slices.Collect(ast.Preorder(code)), func(node ast.Node) bool { return slices.Contains(assigned(node), name) })
}

// localNames returns the parameters and variables declared anywhere within a part.
func localNames(part ast.Node) map[string]bool {
	names := map[string]bool{}
	define := func(exprs ...ast.Expr) {
		for _, expr := range exprs {
			if ident, ok := expr.(*ast.Ident); ok {
				names[ident.Name] = true
			}
		}
	}
	declare := func(node ast.Node) {
		for _, name := range Declared(node) {
			names[name] = true
		}
	}
	ast.Inspect(part, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.AssignStmt:
			if node.Tok == token.DEFINE {
				define(node.Lhs...)
			}
		case *ast.RangeStmt:
			if node.Tok == token.DEFINE {
				define(node.Key, node.Value)
			}
		case *ast.DeclStmt:
			declare(node.Decl)
		case *ast.Field:
			declare(node)
		}
		return true
	})
	return names
}

func firstName(expr ast.Expr) (name string) {
	ast.Inspect(expr, func(node ast.Node) bool {
		if ident, ok := node.(*ast.Ident); ok && name == "" {
			name = ident.Name
		}
		return name == ""
	})
	return name
}
