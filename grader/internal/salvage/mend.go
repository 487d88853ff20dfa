package salvage

import (
	"bytes"
	"go/ast"
	"go/token"
	"regexp"
	"slices"
	"strings"
)

// answer makes one round of edits for the compiler's problems.
func (p *Package) answer(problems []Problem, c Compiler) error {
	// Other problems may only follow from a missing import.
	if err := p.addImports(problems, c); err != nil || len(p.edits) > 0 {
		return err
	}
	var parts []ast.Node
	held := map[ast.Node][]Problem{}
	for _, problem := range problems {
		part := p.partAt(problem)
		if part == nil || problem.isEmbed() {
			p.eraseDirective(problem, part == nil)
		}
		if part == nil {
			continue
		}
		if held[part] == nil {
			parts = append(parts, part)
		}
		held[part] = append(held[part], problem)
	}
	// What falls in this round is no cause of the rest, so the roots are found first.
	roots := map[ast.Node]*Cause{}
	for _, part := range parts {
		roots[part] = p.rootOf(held[part])
	}
	for _, part := range parts {
		if spec, ok := only(part).(*ast.ImportSpec); ok {
			p.dropImport(imported{part, spec}, c)
		} else if !p.useVariables(part, held[part]) {
			p.cutFor(part, held[part], roots[part])
		}
	}
	return nil
}

func (p *Package) cutFor(part ast.Node, problems []Problem, root *Cause) {
	if root == nil {
		root = compileCause(title(part), problems)
		p.report(part, root)
	}
	function, _ := part.(*ast.FuncDecl)
	inBody := function != nil && function.Body != nil &&
		!slices.ContainsFunc(problems, func(problem Problem) bool { return p.locate(problem) < function.Body.Lbrace })
	p.cut(part, root, inBody)
}

// eraseDirective takes out the //go: comment that a problem is about, if it is about one.
func (p *Package) eraseDirective(problem Problem, harmless bool) {
	at := p.locate(problem)
	if at == token.NoPos {
		return
	}
	start := at - token.Pos(max(problem.Column-1, 0))
	content := p.Files[problem.File]
	line, _, _ := bytes.Cut(content[min(p.outline.Position(start).Offset, len(content)):], []byte("\n"))
	if !bytes.HasPrefix(bytes.TrimSpace(line), []byte("//go:")) {
		return
	}
	if harmless {
		p.mended(problem.File, problem.Line, "a misplaced //go: comment was left out")
	}
	p.erase(&ast.Comment{Slash: start, Text: string(line)})
}

var unusedVariable = regexp.MustCompile(`^(?:declared and not used: ([\pL\d_]+)|([\pL\d_]+) declared and not used)$`)

// useVariables mends a part whose only problems are unused variables, by assigning
// each to _. So all that the student wrote still runs.
func (p *Package) useVariables(part ast.Node, problems []Problem) bool {
	var uses []edit
	var names []string
	for _, problem := range problems {
		match := unusedVariable.FindStringSubmatch(problem.Text)
		if match == nil {
			return false
		}
		name, place := match[1]+match[2], firstInScope(part, p.locate(problem))
		if place == token.NoPos || p.tried(problem.File, problem.Line, name) {
			return false
		}
		uses, names = append(uses, edit{node: point(place), before: "; _ = " + name + ";"}), append(names, name)
	}
	p.edits = append(p.edits, uses...)
	p.mended(problems[0].File, problems[0].Line, "a variable that is never used was allowed: %s", strings.Join(names, ", "))
	return true
}

// firstInScope returns the first place for a statement that can use the variable
// declared at a position.
func firstInScope(part ast.Node, declared token.Pos) (place token.Pos) {
	ast.Inspect(part, func(node ast.Node) bool {
		if node == nil || declared < node.Pos() || declared >= node.End() {
			return false
		}
		var statements []ast.Stmt
		switch node := node.(type) {
		case *ast.BlockStmt:
			statements = node.List
		case *ast.CaseClause:
			statements = node.Body
		case *ast.CommClause:
			statements, place = node.Body, node.Colon+1
		case *ast.IfStmt:
			place = inside(node.Body)
		case *ast.ForStmt:
			place = inside(node.Body)
		case *ast.RangeStmt:
			place = inside(node.Body)
		case *ast.SwitchStmt:
			place = inside(node.Body)
		case *ast.TypeSwitchStmt:
			place = inside(node.Body)
		}
		for _, statement := range statements {
			if statement.Pos() <= declared && declared < statement.End() {
				place = statement.End()
			}
		}
		return true
	})
	return place
}

// inside returns the place before a block's first statement, which in a switch is
// after its first case.
func inside(block *ast.BlockStmt) token.Pos {
	if len(block.List) > 0 {
		if clause, ok := block.List[0].(*ast.CaseClause); ok {
			return clause.Colon + 1
		}
	}
	return block.Lbrace + 1
}
