package build

import (
	"bytes"
	"cmp"
	"go/ast"
	"go/token"
	"slices"

	"hanoikit/grader/source"
)

// A span is a stretch of text that is no node of the syntax, such as a directive.
type span struct{ start, end token.Pos }

func (s span) Pos() token.Pos { return s.start }
func (s span) End() token.Pos { return s.end }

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
