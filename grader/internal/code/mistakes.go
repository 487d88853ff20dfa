package code

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"iter"
	"path"
	"regexp"
	"slices"
)

// nodes yields all the code that a method may run, each node with those around it.
func (x *Index) nodes(method string) iter.Seq2[ast.Node, []ast.Node] {
	return func(yield func(ast.Node, []ast.Node) bool) {
		more := true
		for _, decl := range x.reach(method) {
			ast.PreorderStack(decl, nil, func(node ast.Node, around []ast.Node) bool {
				more = more && yield(node, around)
				return more
			})
		}
	}
}

func (x *Index) place(node ast.Node) string {
	at := x.outline.Position(node.Pos())
	return fmt.Sprintf("%s:%d", path.Base(at.Filename), at.Line)
}

func same(a, b ast.Expr) bool { return a != nil && types.ExprString(a) == types.ExprString(b) }

// argumentOf returns the first argument of a call of a built-in function or a conversion, or nil.
func argumentOf(node ast.Node, name string) ast.Expr {
	if call, ok := node.(*ast.CallExpr); ok && len(call.Args) > 0 && types.ExprString(call.Fun) == name {
		return call.Args[0]
	}
	return nil
}

// loopsAmong returns the loops among some nodes.
func loopsAmong(nodes []ast.Node) (loops []ast.Node) {
	for _, node := range nodes {
		switch node.(type) {
		case *ast.ForStmt, *ast.RangeStmt:
			loops = append(loops, node)
		}
	}
	return loops
}

// changes reports whether some code assigns to an expression, or to any part of it.
func changes(code ast.Node, expr ast.Expr) bool {
	var targets []ast.Expr
	for node := range ast.Preorder(code) {
		switch node := node.(type) {
		case *ast.AssignStmt:
			targets = append(targets, node.Lhs...)
		case *ast.RangeStmt:
			targets = append(targets, node.Key, node.Value)
		case *ast.ValueSpec:
			targets = append(targets, node.Names[0])
		}
	}
	for part := range ast.Preorder(expr) {
		if part, ok := part.(ast.Expr); ok && slices.ContainsFunc(targets, func(target ast.Expr) bool { return same(target, part) }) {
			return true
		}
	}
	return false
}

// Searches reports whether a method works through a queue: it appends within a loop
// that is within another, which runs for as long as a changing list has items.
func (x *Index) Searches(method string) bool {
	for node, around := range x.nodes(method) {
		if argumentOf(node, "append") == nil {
			continue
		}
		if loops := loopsAmong(around); len(loops) > 1 && slices.ContainsFunc(loops[:len(loops)-1], drainsQueue) {
			return true
		}
	}
	return false
}

func drainsQueue(node ast.Node) bool {
	if loop, ok := node.(*ast.ForStmt); ok && loop.Cond != nil {
		for part := range ast.Preorder(loop.Cond) {
			if list := argumentOf(part, "len"); list != nil && changes(loop, list) {
				return true
			}
		}
	}
	return false
}

// SharedAppend finds a loop that appends to the same slice on each turn, and keeps
// the results. It returns the place and the slice, or "".
func (x *Index) SharedAppend(method string) (place, slice string) {
	for node, around := range x.nodes(method) {
		switch base := argumentOf(node, "append"); base.(type) {
		case *ast.Ident, *ast.SelectorExpr, *ast.IndexExpr: // and so no copy
			if loops := loopsAmong(around); len(loops) > 0 && !changes(loops[len(loops)-1], base) && keeps(around[len(around)-1]) {
				return x.place(node), types.ExprString(base)
			}
		}
	}
	return "", ""
}

// keeps reports whether a node stores the value in it. One that is handed to a
// function or returned is done with before the next turn.
func keeps(parent ast.Node) bool {
	switch parent.(type) {
	case *ast.AssignStmt, *ast.CompositeLit, *ast.KeyValueExpr:
		return true
	default:
		return argumentOf(parent, "append") != nil
	}
}

// RawDigit finds a character that is compared with the number 0 or 1, and returns
// the place, or "". textTypes name the types of strings, as they are written.
func (x *Index) RawDigit(method string, textTypes []string) string {
	for node, around := range x.nodes(method) {
		test, ok := node.(*ast.BinaryExpr)
		if !ok || test.Op != token.EQL && test.Op != token.NEQ {
			continue
		}
		if number, ok := test.Y.(*ast.BasicLit); ok && (number.Value == "0" || number.Value == "1") && isText(holder(test.X, around), around[0], textTypes) {
			return x.place(node)
		}
	}
	return ""
}

// holder returns what an expression is an item of, by index or by range, or nil.
func holder(item ast.Expr, around []ast.Node) ast.Expr {
	if index, ok := item.(*ast.IndexExpr); ok {
		return index.X
	}
	for _, outer := range around {
		if loop, ok := outer.(*ast.RangeStmt); ok && same(loop.Value, item) {
			return loop.X
		}
	}
	return nil
}

// isText reports whether an expression in a declaration is a parameter of a text
// type, or a variable that holds the characters of a text.
func isText(expr ast.Expr, decl ast.Node, textTypes []string) bool {
	for node := range ast.Preorder(decl) {
		switch node := node.(type) {
		case *ast.Field:
			if slices.Contains(textTypes, types.ExprString(node.Type)) && slices.ContainsFunc(node.Names, func(name *ast.Ident) bool { return same(expr, name) }) {
				return true
			}
		case *ast.AssignStmt:
			if same(expr, node.Lhs[0]) && (argumentOf(node.Rhs[0], "[]byte") != nil || argumentOf(node.Rhs[0], "[]rune") != nil) {
				return true
			}
		}
	}
	return false
}

// outside is what reaches past the process, and so is refused when code is graded.
var outside = regexp.MustCompile(`^((os|ioutil)\.(Open|Create|(Read|Write)(File|Dir)|Mkdir|Stat|Remove)|net\.(Dial|Listen)|http\.(Get|Post)|exec\.Command)`)

// Outside returns a warning for the first use of files, sockets or processes that a
// method may reach, or "".
func (x *Index) Outside(method string) string {
	for node := range x.nodes(method) {
		if selector, ok := node.(*ast.SelectorExpr); ok && outside.MatchString(types.ExprString(selector)) {
			return fmt.Sprintf("At %s, %s works on your machine, but always fails when the code is graded: it may use no file, socket or process.",
				x.place(node), types.ExprString(selector))
		}
	}
	return ""
}
