package salvage

import (
	"go/ast"
	"slices"

	"hanoikit/grader/host"
	"hanoikit/grader/source"
)

// A Suspect is an init function or a global variable that may have failed at start-up.
type Suspect struct {
	Title, File string
	Line        int
}

// Suspects returns the start-up code that may be behind a failure whose frames are
// known, or not. Code comes before whatever it may use.
func Suspects(outline *source.Outline, frames []host.Frame) (suspects []Suspect) {
	holds := func(node ast.Node, frame host.Frame) bool {
		start, end := outline.Position(node.Pos()), outline.Position(node.End())
		return start.Filename == frame.File && start.Line <= frame.Line && frame.Line <= end.Line
	}
	var running, reaching, active []ast.Node
	for _, part := range slices.Backward(outline.StartUp) {
		if len(frames) > 0 && holds(part, frames[len(frames)-1]) {
			running = append(running, part)
		}
		reaches := false
		outline.Walk([]ast.Node{part}, func(node ast.Node) {
			_, isFunction := node.(*ast.FuncDecl)
			reaches = reaches || isFunction && slices.ContainsFunc(frames, func(frame host.Frame) bool { return holds(node, frame) })
		})
		if reaches {
			reaching = append(reaching, part)
		}
		if mayFail(part) {
			active = append(active, part)
		}
	}
	for _, parts := range [][]ast.Node{running, reaching, active} {
		inits := slices.DeleteFunc(slices.Clone(parts), func(part ast.Node) bool { return !source.IsInit(part) })
		for _, part := range append(inits, slices.DeleteFunc(parts, source.IsInit)...) {
			at := outline.Position(part.Pos())
			suspects = append(suspects, Suspect{title(part), at.Filename, at.Line})
		}
		if len(suspects) > 0 {
			break
		}
	}
	return suspects
}

// mayFail reports whether start-up code, with no stack to show for it, could have
// ended the program or used up time or memory.
func mayFail(part ast.Node) bool {
	for node := range ast.Preorder(part) {
		switch node := node.(type) {
		case *ast.FuncDecl, *ast.CallExpr, *ast.UnaryExpr, *ast.BinaryExpr, *ast.IndexExpr, *ast.SliceExpr, *ast.StarExpr,
			*ast.SelectorExpr, *ast.TypeAssertExpr, *ast.CompositeLit:
			return true
		case *ast.ValueSpec:
			if _, isMap := node.Type.(*ast.MapType); node.Type != nil && !isMap { // it may be, or hold, an array
				return true
			}
		}
	}
	return false
}

// CutStartUp cuts out a suspect, if it is this package's, with whatever it sets.
func (p *Package) CutStartUp(s Suspect, detail, hint string) {
	for _, part := range p.outline.StartUp {
		if at := p.outline.Position(part.Pos()); at.Filename == s.File && at.Line == s.Line && title(part) == s.Title {
			cause := &Cause{Subject: s.Title, Trouble: "fails at start-up", Detail: detail, Hint: hint, File: s.File, Line: s.Line, StartUp: true}
			p.Crashed = true
			p.report(part, cause)
			p.remove(part, cause)
		}
	}
	p.apply()
}

// HasStartUp reports whether any of the package's code runs before its methods.
func (p *Package) HasStartUp() bool { return slices.ContainsFunc(p.outline.StartUp, mayFail) }
