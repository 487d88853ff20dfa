package edits

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
)

// twins are built-in names that are mistaken for each other.
var twins = map[string]string{"true": "false", "false": "true", "min": "max", "max": "min"}

// byType lists the edits that put another value of the same type in an expression's place.
func (l *lister) byType(expr ast.Expr, parent ast.Node) {
	if selector, ok := parent.(*ast.SelectorExpr); ok && selector.Sel == expr {
		return
	}
	known, is := l.info.Types[expr], l.info.TypeOf(expr)
	if is == nil || known.IsType() {
		return
	}
	switch expr := expr.(type) {
	case *ast.Ident:
		if twin := twins[expr.Name]; twin != "" {
			l.replace(expr, twin, common)
		}
		l.otherNames(expr, is, usual)
		if isBasic(is, types.IsInteger) {
			l.constants(expr, token.INT, remote)
		}
	case *ast.BasicLit:
		l.constants(expr, expr.Kind, usual)
		l.otherNames(expr, is, rare)
	case *ast.SelectorExpr:
		l.otherMembers(expr, is)
	}

	_, isLiteral := expr.(*ast.BasicLit)
	_, isInParentheses := parent.(*ast.ParenExpr)
	switch {
	case !known.IsValue() || isLiteral || isInParentheses:
	case isBasic(is, types.IsInteger): // a bound that is one out
		l.replace(expr, "("+l.code(expr)+" + 1)", rare)
		l.replace(expr, "("+l.code(expr)+" - 1)", rare)
	case isBasic(is, types.IsBoolean) && known.Value == nil:
		if _, isComparison := expr.(*ast.BinaryExpr); !isComparison {
			l.replace(expr, "!"+l.code(expr), usual)
		}
	}
}

func isBasic(t types.Type, kind types.BasicInfo) bool {
	basic, ok := t.Underlying().(*types.Basic)
	return ok && basic.Info()&kind != 0
}

// constants tries the smallest numbers, or the other literals of a kind that the file has.
func (l *lister) constants(expr ast.Expr, kind token.Token, rarity int) {
	const most = 12
	values := map[token.Token][]string{token.INT: {"0", "1", "2", "3"}, token.FLOAT: {"0.0", "1.0", "2.0", "0.5"}, token.STRING: {`""`}}[kind]
	if literal, ok := expr.(*ast.BasicLit); ok {
		for _, code := range []ast.Node{l.root, l.outline.Files[l.outline.Position(expr.Pos()).Filename]} {
			for node := range ast.Preorder(code) {
				if other, ok := node.(*ast.BasicLit); ok && other.Kind == kind && len(values) < most && !slices.Contains(values, other.Value) {
					values = append(values, other.Value)
				}
			}
		}
		if character, _, _, err := strconv.UnquoteChar(literal.Value[1:], '\''); kind == token.CHAR && err == nil {
			values = append(values, strconv.QuoteRune(character+1), strconv.QuoteRune(character-1))
		} else if kind == token.INT && len(literal.Value) == 1 {
			values = append(values, "'"+literal.Value+"'")
		}
	}
	for _, value := range values {
		l.replace(expr, value, rarity)
	}
}

// otherNames tries every variable, constant and function in scope that has a type.
func (l *lister) otherNames(expr ast.Expr, wanted types.Type, rarity int) {
	inner := l.scope.Innermost(expr.Pos())
	for scope := inner; scope != nil && scope != types.Universe; scope = scope.Parent() {
		for _, name := range scope.Names() {
			if _, meant := inner.LookupParent(name, expr.Pos()); meant == scope.Lookup(name) && fits(meant, wanted) {
				l.replace(expr, name, rarity)
			}
		}
	}
}

// otherMembers tries the other fields and methods of a value, or the other names of a package.
func (l *lister) otherMembers(selector *ast.SelectorExpr, wanted types.Type) {
	var members []types.Object
	name, _ := selector.X.(*ast.Ident)
	if imported, ok := l.info.Uses[name].(*types.PkgName); ok {
		for _, name := range imported.Imported().Scope().Names() {
			members = append(members, imported.Imported().Scope().Lookup(name))
		}
	} else if owner := l.info.TypeOf(selector.X); owner != nil {
		if pointer, ok := owner.Underlying().(*types.Pointer); ok {
			owner = pointer.Elem()
		}
		if fields, ok := owner.Underlying().(*types.Struct); ok {
			for field := range fields.Fields() {
				members = append(members, field)
			}
		}
		for method := range types.NewMethodSet(types.NewPointer(owner)).Methods() {
			members = append(members, method.Obj())
		}
	}
	for _, member := range members {
		if fits(member, wanted) {
			l.replace(selector.Sel, member.Name(), usual)
		}
	}
}

// fits goes by underlying types, since a mistake may have changed the type of the code around it.
func fits(object types.Object, wanted types.Type) bool {
	switch object.(type) {
	case *types.Var, *types.Const, *types.Func:
		return object.Type() != types.Typ[types.Invalid] && types.AssignableTo(object.Type().Underlying(), types.Default(wanted).Underlying())
	default:
		return false
	}
}
