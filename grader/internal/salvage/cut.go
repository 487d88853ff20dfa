package salvage

import (
	"bytes"
	"go/ast"
	"go/token"
	"maps"
	"slices"
	"strconv"
	"strings"

	"hanoikit/grader"
	"hanoikit/grader/source"
)

// cut takes a part out. A function whose signature is sound stays, and panics.
func (p *Package) cut(part ast.Node, why *Cause, soundSignature bool) {
	function, ok := part.(*ast.FuncDecl)
	if !ok || !soundSignature || function.Body == nil || source.IsInit(part) || p.isStandIn(function) {
		p.remove(part, why)
		return
	}
	p.Flawed = true
	p.standIns[p.key(function)] = why.Fault(title(part))
	p.edits = append(p.edits, edit{function.Body, "{ panic(" + mark(p.key(function)) + ") ", "}"})
}

// key names a function in grader.Program.Unbuilt. A task has its usual name there.
func (p *Package) key(function *ast.FuncDecl) string {
	if isTask(function) {
		return p.Dir + "." + function.Name.Name
	}
	return p.Dir + " " + fullNames(function)[0]
}

func mark(key string) string { return strconv.Quote(grader.UnbuiltMark + key) }

func (p *Package) isStandIn(function *ast.FuncDecl) bool {
	return bytes.Contains(p.text(function.Body), []byte(mark(p.key(function))))
}

// StandIns returns why each function that now only panics does so, by its key.
func (p *Package) StandIns() map[string]grader.Fault {
	faults := map[string]grader.Fault{}
	for _, part := range p.parts() {
		if function, ok := part.(*ast.FuncDecl); ok && function.Body != nil && len(p.standIns) > 0 && p.isStandIn(function) {
			faults[p.key(function)] = p.standIns[p.key(function)]
		}
	}
	return faults
}

func (p *Package) remove(part ast.Node, why *Cause) {
	p.Flawed = true
	p.erase(part)
	for _, name := range source.Declared(part) {
		p.causes[name] = why
	}
	if source.IsInit(part) {
		p.removeVariables(p.outline.AssignedBy([]ast.Node{part}), why)
	}
}

// removeVariables removes the globals that lost start-up code would have set, since
// they would be left half made.
func (p *Package) removeVariables(names map[string]bool, why *Cause) {
	for _, part := range p.outline.StartUp {
		if !source.IsInit(part) && slices.ContainsFunc(source.Declared(part), func(name string) bool { return names[name] }) {
			p.remove(part, why)
		}
	}
}

// report notes a flaw in a part that is no task, and so has no checks to tell of it.
func (p *Package) report(part ast.Node, why *Cause) {
	names := source.Declared(part)
	if source.IsInit(part) {
		names = slices.Collect(maps.Keys(p.outline.AssignedBy([]ast.Node{part})))
	}
	if !isTask(part) {
		p.reportCause(why, p.isUsed(names, part) || isMethod(part) && token.IsExported(names[0]))
	}
}

func (p *Package) reportCause(why *Cause, used bool) {
	detail, _, _ := strings.Cut(why.Detail, "\n")
	if used {
		p.Flawed = true
		p.note("Set aside, at a cost only to the methods that use it: %s %s. %s", why.Subject, why.Trouble, detail)
	} else {
		p.Flawed, p.Mended = true, true
		p.note("Ignored, since nothing uses it: %s %s. %s", why.Subject, why.Trouble, detail)
	}
}
