package build

import (
	"bytes"
	"cmp"
	"go/ast"
	"go/token"
	"maps"
	"slices"

	"hanoikit/grader/source"
)

// offsetOf returns the position of a problem, or token.NoPos.
func offsetOf(outline *source.Outline, p problem) token.Pos {
	parsed := outline.Files[p.file]
	if parsed == nil {
		return token.NoPos
	}
	file := outline.Positions.File(parsed.FileStart)
	if p.line < 1 || p.line > file.LineCount() {
		return token.NoPos
	}
	// The compiler gives no column far into a line; the middle of a long line
	// is then the best guess.
	return file.LineStart(p.line) + token.Pos(cmp.Or(p.column, 200)-1)
}

// partAt returns the smallest part of a file that holds a problem and can be
// taken out whole: a function, a declaration, or a field of Solution.
func partAt(outline *source.Outline, p problem) ast.Node {
	at := offsetOf(outline, p)
	if at == token.NoPos {
		return nil
	}
	holds := func(node ast.Node) bool { return node.Pos() <= at && at <= node.End() }
	for _, decl := range outline.Files[p.file].Decls {
		if !holds(decl) {
			continue
		}
		for _, part := range partsOf(decl) {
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
	}
	return nil
}

// partsOf splits a group of declarations. Constants stay together, since each
// may take its value from its place.
func partsOf(decl ast.Decl) []ast.Node {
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

func solutionFields(part ast.Node) []*ast.Field {
	if group, ok := part.(*ast.GenDecl); ok && len(group.Specs) == 1 {
		part = group.Specs[0]
	}
	if spec, ok := part.(*ast.TypeSpec); ok && spec.Name.Name == "Solution" {
		if structure, ok := spec.Type.(*ast.StructType); ok {
			return structure.Fields.List
		}
	}
	return nil
}

// startUpParts returns the init functions and the global variables.
func startUpParts(outline *source.Outline) []ast.Node {
	var parts []ast.Node
	for _, name := range slices.Sorted(maps.Keys(outline.Files)) {
		for _, decl := range outline.Files[name].Decls {
			function, isFunction := decl.(*ast.FuncDecl)
			group, isGroup := decl.(*ast.GenDecl)
			if isFunction && function.Recv == nil && function.Name.Name == source.StartUp || isGroup && group.Tok == token.VAR {
				parts = append(parts, partsOf(decl)...)
			}
		}
	}
	return parts
}

// declared returns the names that a part declares.
func declared(part ast.Node) (names []string) {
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
			names = append(names, declared(spec)...)
		}
	}
	for _, ident := range idents {
		names = append(names, ident.Name)
	}
	return names
}

// An edit replaces a node with its own new lines, between two texts.
type edit struct {
	node          ast.Node
	before, after string
}

// applyEdits returns the files edited. An edit inside an earlier one is dropped.
func applyEdits(outline *source.Outline, files source.Files, edits []edit) source.Files {
	slices.SortStableFunc(edits, func(a, b edit) int { return cmp.Compare(a.node.Pos(), b.node.Pos()) })
	edited := source.Files{}
	for name, content := range files {
		var out []byte
		done := 0
		for _, e := range edits {
			start, end := outline.Position(e.node.Pos()), outline.Position(e.node.End())
			if start.Filename != name || start.Offset < done {
				continue
			}
			lines := bytes.Repeat([]byte("\n"), end.Line-start.Line)
			out = slices.Concat(out, content[done:start.Offset], []byte(e.before), lines, []byte(e.after))
			done = end.Offset
			if rest := bytes.TrimLeft(content[done:], " \t"); e.before == "" && bytes.HasPrefix(rest, []byte(";")) {
				done = len(content) - len(rest) + 1
			}
		}
		edited[name] = append(out, content[done:]...)
	}
	return edited
}
