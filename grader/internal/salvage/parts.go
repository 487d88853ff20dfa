package salvage

import (
	"cmp"
	"go/ast"
	"go/token"
	"strings"

	"hanoikit/grader/source"
)

// solution is the type whose methods are the tasks.
const solution = "Solution"

// parts returns all that can be cut out whole, file by file.
func (p *Package) parts() []ast.Node {
	var parts []ast.Node
	for _, name := range p.Files.Paths() {
		parts = append(parts, partsOf(p.outline.Files[name])...)
	}
	return parts
}

func partsOf(file *ast.File) (parts []ast.Node) {
	for _, decl := range file.Decls {
		parts = append(parts, source.Parts(decl)...)
	}
	return parts
}

func isMethod(part ast.Node) bool {
	function, ok := part.(*ast.FuncDecl)
	return ok && function.Recv != nil
}

// isTask reports whether a part is a method that the checks could call.
func isTask(part ast.Node) bool {
	function, ok := part.(*ast.FuncDecl)
	return ok && source.Receiver(function) == solution && function.Name.IsExported()
}

// only returns the one specification of a declaration that is no group.
func only(part ast.Node) ast.Node {
	if group, ok := part.(*ast.GenDecl); ok && len(group.Specs) == 1 {
		return group.Specs[0]
	}
	return part
}

// fullNames returns what a part declares, a method with its type: "Solution.Solve".
func fullNames(part ast.Node) []string {
	if function, ok := part.(*ast.FuncDecl); ok && function.Recv != nil {
		return []string{source.Receiver(function) + "." + function.Name.Name}
	}
	return source.Declared(part)
}

// title returns what a message calls a part.
func title(part ast.Node) string {
	names := strings.Join(fullNames(part), ", ")
	switch {
	case source.IsInit(part):
		return "the init function"
	case names == "" || names == "_":
		return "a declaration"
	default:
		return strings.TrimPrefix(names, solution+".")
	}
}

// locate returns the position of a problem, or token.NoPos.
func (p *Package) locate(problem Problem) token.Pos {
	parsed := p.outline.Files[problem.File]
	if parsed == nil {
		return token.NoPos
	}
	file := p.outline.Positions.File(parsed.FileStart)
	if problem.Line < 1 || problem.Line > file.LineCount() {
		return token.NoPos
	}
	// The compiler gives no column far into a line; the middle of a long line
	// is then the best guess.
	return file.LineStart(problem.Line) + token.Pos(cmp.Or(problem.Column, 200)-1)
}

// partAt returns the smallest part that holds a problem: a function, a declaration,
// or a field of Solution.
func (p *Package) partAt(problem Problem) ast.Node {
	at := p.locate(problem)
	if at == token.NoPos {
		return nil
	}
	holds := func(node ast.Node) bool {
		return (node.Pos() <= at || problem.isEmbed()) && at <= node.End() // a directive stands before its declaration
	}
	for _, part := range partsOf(p.outline.Files[problem.File]) {
		if !holds(part) {
			continue
		}
		for _, field := range solutionFields(part) {
			if holds(field) {
				return field
			}
		}
		return part
	}
	return nil
}

func solutionFields(part ast.Node) []*ast.Field {
	if spec, ok := only(part).(*ast.TypeSpec); ok && spec.Name.Name == solution {
		if structure, ok := spec.Type.(*ast.StructType); ok {
			return structure.Fields.List
		}
	}
	return nil
}

// countNames adds up how often each name appears in a node.
func countNames(node ast.Node, counts map[string]int) {
	for node := range ast.Preorder(node) {
		if ident, ok := node.(*ast.Ident); ok {
			counts[ident.Name]++
		}
	}
}

// isUsed reports whether anything outside a part may need one of some names. The part may be nil.
func (p *Package) isUsed(names []string, part ast.Node) bool {
	if p.mentions == nil {
		p.mentions = map[string]int{}
		for _, file := range p.outline.Files {
			countNames(file, p.mentions)
		}
	}
	own := map[string]int{}
	if part != nil {
		countNames(part, own)
	}
	for _, name := range names {
		if name != "_" && name != "init" && (p.mentions[name] > own[name] || !p.Exercise && token.IsExported(name)) {
			return true
		}
	}
	return false
}
