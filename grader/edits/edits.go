// Package edits lists the small single changes that can be made to Go code. Made to a right
// solution they test the checks; made to a wrong one, they can show where its mistake is.
package edits

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"

	"hanoikit/grader/source"
)

// An Edit replaces the bytes of a file from Start to End. The result need not compile.
type Edit struct {
	File             string
	Line, Start, End int
	With             string
	// Rarity is how seldom people make the mistake that the edit undoes, from 0.
	Rarity int
	// Basic marks the few kinds of edit that test a course's checks.
	Basic bool
}

// Apply returns the edited file.
func (e Edit) Apply(text []byte) []byte {
	return slices.Concat(text[:e.Start], []byte(e.With), text[e.End:])
}

// The rarities of mistakes.
const (
	common = iota
	usual
	rare
	remote
)

// In returns the edits to a piece of code, in the order of the text. Those that need types
// are left out if info is nil.
func In(code ast.Node, outline *source.Outline, files source.Files, info *types.Info, scope *types.Scope) []Edit {
	l := &lister{outline: outline, text: files[outline.Position(code.Pos()).Filename], info: info, scope: scope, root: code}
	ast.PreorderStack(code, nil, func(node ast.Node, above []ast.Node) bool {
		l.bySyntax(node)
		if expr, ok := node.(ast.Expr); ok && info != nil && len(above) > 0 {
			l.byType(expr, above[len(above)-1])
		}
		return true
	})
	return l.edits
}

// OfReceiver returns the edit that gives a method a pointer, if it sets fields of a copy.
func OfReceiver(method *ast.FuncDecl, outline *source.Outline) []Edit {
	if method.Recv.NumFields() != 1 || len(method.Recv.List[0].Names) != 1 {
		return nil
	}
	receiver, l := method.Recv.List[0], &lister{outline: outline}
	if _, isPointer := receiver.Type.(*ast.StarExpr); !isPointer && source.Sets(method.Body, receiver.Names[0].Name) {
		l.add(receiver.Type.Pos(), receiver.Type.Pos(), "*", common, false)
	}
	return l.edits
}

type lister struct {
	outline *source.Outline
	text    []byte
	info    *types.Info
	scope   *types.Scope // the package's
	root    ast.Node
	edits   []Edit
}

func (l *lister) code(node ast.Node) string {
	return string(l.text[l.outline.Position(node.Pos()).Offset:l.outline.Position(node.End()).Offset])
}

func (l *lister) add(start, end token.Pos, with string, rarity int, basic bool) {
	at := l.outline.Position(start)
	l.edits = append(l.edits, Edit{at.Filename, at.Line, at.Offset, l.outline.Position(end).Offset, with, rarity, basic})
}

func (l *lister) replace(node ast.Node, with string, rarity int) {
	if with != l.code(node) {
		l.add(node.Pos(), node.End(), with, rarity, false)
	}
}

var (
	// opposites are the basic changes to an operator.
	opposites = map[token.Token][]token.Token{
		token.ADD: {token.SUB}, token.SUB: {token.ADD}, token.MUL: {token.ADD}, token.QUO: {token.MUL}, token.REM: {token.QUO}, token.SHL: {token.SHR},
		token.EQL: {token.NEQ}, token.NEQ: {token.EQL}, token.LAND: {token.LOR}, token.LOR: {token.LAND},
		token.LSS: {token.LEQ, token.GTR}, token.LEQ: {token.LSS, token.GEQ}, token.GTR: {token.GEQ, token.LSS}, token.GEQ: {token.GTR, token.LEQ},
	}
	// families are the tokens that can stand for one another.
	families = [][]token.Token{
		{token.LSS, token.LEQ, token.GTR, token.GEQ, token.EQL, token.NEQ},
		{token.ADD, token.SUB, token.MUL, token.QUO, token.REM, token.SHL, token.SHR, token.AND, token.OR, token.XOR},
		{token.ASSIGN, token.DEFINE, token.ADD_ASSIGN, token.SUB_ASSIGN, token.MUL_ASSIGN, token.QUO_ASSIGN, token.SHL_ASSIGN, token.SHR_ASSIGN, token.XOR_ASSIGN, token.OR_ASSIGN},
		{token.INC, token.DEC}, {token.BREAK, token.CONTINUE},
	}
)

func (l *lister) operator(at token.Pos, is token.Token, rarity int) {
	end := at + token.Pos(len(is.String()))
	for _, other := range opposites[is] {
		l.add(at, end, other.String(), common, true)
	}
	for _, family := range families {
		for _, other := range family {
			if slices.Contains(family, is) && other != is && !slices.Contains(opposites[is], other) {
				l.add(at, end, " "+other.String()+" ", rarity, false)
			}
		}
	}
}

// swaps exchanges each two of a list. Neighbours are basic if the list is a call's.
func (l *lister) swaps(list []ast.Expr, basic bool) {
	const most = 6
	for j, b := range list {
		for i := j - 1; i >= max(0, j-most); i-- {
			if a := list[i]; i == j-1 && basic {
				l.add(a.Pos(), b.End(), l.code(b)+", "+l.code(a), common, true)
			} else {
				between := l.text[l.outline.Position(a.End()).Offset:l.outline.Position(b.Pos()).Offset]
				l.add(a.Pos(), b.End(), l.code(b)+string(between)+l.code(a), usual, false)
			}
		}
	}
}

func (l *lister) bySyntax(node ast.Node) {
	switch node := node.(type) {
	case *ast.BinaryExpr:
		l.operator(node.OpPos, node.Op, usual)
		l.replace(node, l.code(node.X), usual)
		l.replace(node, l.code(node.Y), rare)
		l.swaps([]ast.Expr{node.X, node.Y}, false)
	case *ast.UnaryExpr:
		l.replace(node, l.code(node.X), usual)
	case *ast.AssignStmt:
		l.operator(node.TokPos, node.Tok, rare)
		l.swaps(node.Rhs, false)
		l.swaps(node.Lhs, false)
	case *ast.IncDecStmt:
		l.operator(node.TokPos, node.Tok, common)
	case *ast.BranchStmt:
		l.operator(node.TokPos, node.Tok, usual)
	case *ast.BasicLit:
		if n, err := strconv.Atoi(node.Value); err == nil {
			l.add(node.Pos(), node.End(), fmt.Sprint(n+1), common, true)
			l.add(node.Pos(), node.End(), fmt.Sprintf("(%d)", n-1), common, true)
			l.replace(node, fmt.Sprint(n+2), rare)
			l.replace(node, fmt.Sprintf("(%d)", n-2), rare)
		}
	case *ast.CallExpr:
		l.swaps(node.Args, true)
	case *ast.ReturnStmt:
		l.swaps(node.Results, false)
	case *ast.CompositeLit:
		l.swaps(valuesOf(node.Elts), false)
	case *ast.BlockStmt:
		for _, statement := range node.List {
			l.add(statement.Pos(), statement.End(), "", remote, true)
		}
	}
}

func valuesOf(elements []ast.Expr) (values []ast.Expr) {
	for _, element := range elements {
		if keyed, ok := element.(*ast.KeyValueExpr); ok {
			element = keyed.Value
		}
		values = append(values, element)
	}
	return values
}
