package mutate

import (
	"fmt"
	"go/ast"
	"go/token"
	"path"
	"slices"
	"strconv"
	"strings"

	"hanoikit/grader/plain"
	"hanoikit/grader/source"
)

// A mutant is one file of a model solution, with one change.
type mutant struct {
	name           string // the function, and its line as changed
	exercise, file string
	text           []byte
}

var replacements = map[token.Token][]token.Token{
	token.ADD: {token.SUB}, token.SUB: {token.ADD}, token.MUL: {token.ADD}, token.QUO: {token.MUL}, token.REM: {token.QUO}, token.SHL: {token.SHR},
	token.EQL: {token.NEQ}, token.NEQ: {token.EQL}, token.LAND: {token.LOR}, token.LOR: {token.LAND},
	token.LSS: {token.LEQ, token.GTR}, token.LEQ: {token.LSS, token.GEQ}, token.GTR: {token.GEQ, token.LSS}, token.GEQ: {token.GTR, token.LEQ},
}

func mutants(files source.Files) []mutant {
	var all []mutant
	outline := source.Parse(files)
	for _, file := range files.Paths() {
		for _, decl := range outline.Files[file].Decls {
			function, ok := decl.(*ast.FuncDecl)
			if !ok || function.Body == nil {
				continue
			}
			m := mutator{outline: outline, file: file, function: function.Name.Name, text: files[file]}
			ast.Inspect(function.Body, m.visit)
			all = append(all, m.made...)
		}
	}
	return all
}

type mutator struct {
	outline        *source.Outline
	file, function string
	text           []byte
	made           []mutant
}

func (m *mutator) offset(pos token.Pos) int { return m.outline.Position(pos).Offset }

func (m *mutator) code(node ast.Node) string {
	return string(m.text[m.offset(node.Pos()):m.offset(node.End())])
}

func (m *mutator) replace(start, end token.Pos, with string) {
	before, after := string(m.text[:m.offset(start)]), string(m.text[m.offset(end):])
	rest, _, _ := strings.Cut(after, "\n")
	line := before[strings.LastIndex(before, "\n")+1:] + with + rest
	if with == "" {
		line = "drop " + string(m.text[m.offset(start):m.offset(end)])
	}
	exercise := path.Base(path.Dir(m.file))
	name := fmt.Sprintf("%s.%s: %s", exercise, m.function, plain.Cut(strings.Join(strings.Fields(line), " "), 140))
	for slices.ContainsFunc(m.made, func(other mutant) bool { return other.name == name }) {
		name += " (again)"
	}
	m.made = append(m.made, mutant{name, exercise, m.file, []byte(before + with + after)})
}

func (m *mutator) visit(node ast.Node) bool {
	switch node := node.(type) {
	case *ast.BinaryExpr:
		for _, operator := range replacements[node.Op] {
			m.replace(node.OpPos, node.OpPos+token.Pos(len(node.Op.String())), operator.String())
		}
	case *ast.BasicLit:
		if n, err := strconv.Atoi(node.Value); err == nil {
			m.replace(node.Pos(), node.End(), fmt.Sprint(n+1))
			m.replace(node.Pos(), node.End(), fmt.Sprintf("(%d)", n-1))
		}
	case *ast.CallExpr:
		for i := 1; i < len(node.Args); i++ {
			a, b := node.Args[i-1], node.Args[i]
			m.replace(a.Pos(), b.End(), m.code(b)+", "+m.code(a))
		}
	case *ast.BlockStmt:
		for _, statement := range node.List {
			m.replace(statement.Pos(), statement.End(), "")
		}
	}
	return true
}
