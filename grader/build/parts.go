package build

import (
	"bytes"
	"cmp"
	"go/ast"
	"go/token"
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
	holds := func(node ast.Node) bool {
		return (node.Pos() <= at || p.isEmbed()) && at <= node.End() // a directive stands before its declaration
	}
	for _, decl := range outline.Files[p.file].Decls {
		if !holds(decl) {
			continue
		}
		for _, part := range source.Parts(decl) {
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

// isRepeat reports whether an earlier part has the very same text. An import is a
// repeat only within its file.
func isRepeat(outline *source.Outline, files source.Files, part ast.Node) bool {
	text := func(node ast.Node) []byte {
		start, end := outline.Position(node.Pos()), outline.Position(node.End())
		return files[start.Filename][start.Offset:end.Offset]
	}
	for name, file := range outline.Files {
		for _, decl := range file.Decls {
			if group, ok := decl.(*ast.GenDecl); ok && group.Tok == token.IMPORT && name != outline.Position(part.Pos()).Filename {
				continue
			}
			if slices.ContainsFunc(source.Parts(decl), func(other ast.Node) bool { return other.Pos() < part.Pos() && bytes.Equal(text(other), text(part)) }) {
				return true
			}
		}
	}
	return false
}
