package salvage

import (
	"bytes"
	"cmp"
	"go/ast"
	"go/token"
	"slices"

	"hanoikit/grader/source"
)

// A point is a place in a file, taken as a node of no length.
type point token.Pos

func (p point) Pos() token.Pos { return token.Pos(p) }
func (p point) End() token.Pos { return token.Pos(p) }

// An edit replaces a node with its own new lines, between two texts.
type edit struct {
	node          ast.Node
	before, after string
}

func (p *Package) erase(node ast.Node) { p.edits = append(p.edits, edit{node: node}) }

func (p *Package) replace(node ast.Node, text string) {
	p.edits = append(p.edits, edit{node: node, before: text})
}

// apply makes the edits that are waiting, and reports whether there were any. An
// edit inside an earlier one is dropped.
func (p *Package) apply() bool {
	if len(p.edits) == 0 {
		return false
	}
	slices.SortStableFunc(p.edits, func(a, b edit) int { return cmp.Compare(a.node.Pos(), b.node.Pos()) })
	byFile := map[string][]edit{}
	for _, e := range p.edits {
		name := p.outline.Position(e.node.Pos()).Filename
		byFile[name] = append(byFile[name], e)
	}
	for name, edits := range byFile {
		p.Files[name] = p.edited(p.Files[name], edits)
	}
	p.edits = nil
	p.reparse()
	return true
}

func (p *Package) reparse() { p.mentions, p.outline = nil, source.Parse(p.Files) }

func (p *Package) edited(content []byte, edits []edit) []byte {
	var out bytes.Buffer
	done := 0
	for _, e := range edits {
		start, end := p.outline.Position(e.node.Pos()), p.outline.Position(e.node.End())
		if start.Offset < done {
			continue
		}
		out.Write(content[done:start.Offset])
		out.WriteString(e.before)
		out.Write(bytes.Repeat([]byte("\n"), end.Line-start.Line))
		out.WriteString(e.after)
		done = end.Offset
		if rest := bytes.TrimLeft(content[done:], " \t"); e.before == "" && bytes.HasPrefix(rest, []byte(";")) {
			done = len(content) - len(rest) + 1 // a semicolon cannot stand alone
		}
	}
	return append(out.Bytes(), content[done:]...)
}

// text returns a node as it stands in its file.
func (p *Package) text(node ast.Node) []byte {
	start, end := p.outline.Position(node.Pos()), p.outline.Position(node.End())
	return p.Files[start.Filename][start.Offset:end.Offset]
}
