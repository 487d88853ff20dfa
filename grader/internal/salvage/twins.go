package salvage

import (
	"bytes"
	"fmt"
	"go/ast"
	"maps"
	"slices"
	"strings"

	"hanoikit/grader/source"
)

// settleTwins deals with names that are declared more than once. An exact repeat, a
// stub and a scratch program's copy give way. Between two real versions there is
// no choosing, so both fall.
func (p *Package) settleTwins(foreign map[string]bool) {
	versions := map[string][]ast.Node{}
	for _, part := range p.parts() {
		for _, name := range fullNames(part) {
			if name != "_" && !source.IsInit(part) && !slices.Contains(versions[name], part) {
				versions[name] = append(versions[name], part)
			}
		}
	}
	maps.DeleteFunc(versions, func(_ string, parts []ast.Node) bool { return len(parts) == 1 })
	for _, name := range slices.Sorted(maps.Keys(versions)) {
		seen := map[string]bool{}
		isRepeat := func(part ast.Node) bool {
			text := string(bytes.Join(bytes.Fields(p.text(only(part))), []byte(" ")))
			defer func() { seen[text] = true }()
			return seen[text]
		}
		isScratch := func(part ast.Node) bool { return foreign[p.outline.Position(part.Pos()).Filename] }

		rivals := p.giveWay(versions[name], isRepeat, "it is an exact repeat")
		rivals = p.giveWay(rivals, isStub, "it is only the stub, and there is another version")
		rivals = p.giveWay(rivals, isScratch, "the package has a version of its own")
		if len(rivals) > 1 {
			p.cutRivals(rivals)
		}
	}
	p.apply()
}

// giveWay erases the parts that yield, unless all do, and returns the rest.
func (p *Package) giveWay(parts []ast.Node, yields func(ast.Node) bool, why string) []ast.Node {
	var rest, yielding []ast.Node
	for _, part := range parts {
		if yields(part) {
			yielding = append(yielding, part)
		} else {
			rest = append(rest, part)
		}
	}
	if len(rest) == 0 {
		rest, yielding = yielding, nil
	}
	for _, part := range yielding {
		p.mendedAt(part, "%s was left out, since %s", title(part), why)
		p.erase(part)
	}
	return rest
}

func (p *Package) cutRivals(rivals []ast.Node) {
	var places []string
	for _, part := range rivals[:min(len(rivals), maxQuoted)] {
		at := p.outline.Position(part.Pos())
		places = append(places, fmt.Sprintf("%s:%d", at.Filename, at.Line))
	}
	at := p.outline.Position(rivals[0].Pos())
	cause := &Cause{Subject: title(rivals[0]), Trouble: "is declared more than once", Hint: hintTwice, File: at.Filename, Line: at.Line,
		Detail: "There are different versions at " + strings.Join(places, " and ") + "."}
	p.report(rivals[0], cause)
	p.cut(rivals[0], cause, true)
	for _, part := range rivals[1:] {
		p.remove(part, cause)
	}
}

// isStub reports whether a part is still as the starter has it.
func isStub(part ast.Node) bool {
	switch part := only(part).(type) {
	case *ast.TypeSpec:
		structure, ok := part.Type.(*ast.StructType)
		return ok && part.Name.Name == solution && len(structure.Fields.List) == 0
	case *ast.FuncDecl:
		return source.IsStub(part)
	default:
		return false
	}
}
