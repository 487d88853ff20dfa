package salvage

import (
	"bytes"
	"fmt"
	"go/ast"
	"slices"
	"strconv"
)

// A Refusal is why an import cannot be had.
type Refusal struct {
	Trouble, Detail, Hint string
	// Mistyped is set if the path names nothing at all. Its package may then be
	// found by name, whereas none is put in place of one that is real.
	Mistyped bool
}

// An imported is one import, and the part to erase with it.
type imported struct {
	part ast.Node
	*ast.ImportSpec
}

func (i imported) path() string {
	path, _ := strconv.Unquote(i.Path.Value) // it has been parsed
	return path
}

func (i imported) name(c Compiler) string {
	if i.Name != nil {
		return i.Name.Name
	}
	return c.PackageName(i.path())
}

func importsOf(file *ast.File) (all []imported) {
	for _, part := range partsOf(file) {
		if spec, ok := only(part).(*ast.ImportSpec); ok {
			all = append(all, imported{part, spec})
		}
	}
	return all
}

// qualifiers returns the names in a file that stand before a dot, and whether any
// of what follows could be a package's.
func qualifiers(file *ast.File) map[string]bool {
	names := map[string]bool{}
	for node := range ast.Preorder(file) {
		if selector, ok := node.(*ast.SelectorExpr); ok {
			if ident, ok := selector.X.(*ast.Ident); ok {
				names[ident.Name] = names[ident.Name] || selector.Sel.IsExported()
			}
		}
	}
	return names
}

// Uses returns the paths of the imports whose names the code uses.
func (p *Package) Uses(c Compiler) (paths []string) {
	for _, file := range p.outline.Files {
		used := qualifiers(file)
		for _, i := range importsOf(file) {
			if _, ok := used[i.name(c)]; ok || i.name(c) == "." {
				paths = append(paths, i.path())
			}
		}
	}
	return paths
}

// settleImports drops the imports that are unused, repeated or refused. Where the
// package is strict, it returns the first refusal instead.
func (p *Package) settleImports(c Compiler) (*Cause, error) {
	for _, file := range p.Files.Paths() {
		used, seen := qualifiers(p.outline.Files[file]), map[[2]string]bool{}
		for _, i := range importsOf(p.outline.Files[file]) {
			name := i.name(c)
			_, isUsed := used[name]
			switch key := [2]string{name, i.path()}; {
			case p.Strict || name == "_":
			case seen[key]:
				p.mendedAt(i, "the import of %q was left out, since it is an exact repeat", i.path())
				p.erase(i.part)
				continue
			case !isUsed && name != ".":
				p.dropImport(i, c)
				continue
			default:
				seen[key] = true
			}
			if refused, err := p.provide(i, name, c); err != nil || refused != nil && p.Strict {
				return refused, err
			}
		}
	}
	p.apply()
	return nil, nil
}

func (p *Package) provide(i imported, name string, c Compiler) (*Cause, error) {
	own, refusal, err := c.Provide(i.path())
	if own != nil && !slices.Contains(p.imported, own) {
		p.imported = append(p.imported, own)
	}
	if refusal == nil || err != nil {
		return nil, err
	}
	at := p.outline.Position(i.Pos())
	cause := &Cause{Subject: fmt.Sprintf("the import of %q", i.path()), Trouble: refusal.Trouble, Hint: refusal.Hint, File: at.Filename, Line: at.Line,
		Detail: fmt.Sprintf("It is at %s:%d.%s", at.Filename, at.Line, refusal.Detail)}
	p.Flawed, p.causes[name] = true, cause
	p.erase(i.part)
	if !refusal.Mistyped && !p.Strict || name == "_" || name == "." {
		p.tried(at.Filename, 0, name)
		p.reportCause(cause, name != "_")
	}
	return cause, nil
}

// dropImport erases an import that nothing uses. That is no slip of the student's
// if it was used by what has been cut out.
func (p *Package) dropImport(i imported, c Compiler) {
	file := p.outline.Position(i.Pos()).Filename
	hasFallen := len(p.causes)+len(p.standIns)+len(p.lost) > 0
	if !hasFallen || i.name(c) != "." && !bytes.Contains(p.written[file], []byte(i.name(c)+".")) {
		p.mendedAt(i, "the import of %q was left out, since it is not used", i.path())
	}
	p.erase(i.part)
}

// addImports imports the packages that are used by name alone.
func (p *Package) addImports(problems []Problem, c Compiler) error {
	used := map[string]map[string]bool{}
	for _, problem := range problems {
		name, file := problem.undefined(), p.outline.Files[problem.File]
		if name == "" || file == nil {
			continue
		}
		if used[problem.File] == nil {
			used[problem.File] = qualifiers(file)
		}
		if !used[problem.File][name] || p.wasDeclared(name) || p.tried(problem.File, 0, name) {
			continue
		}
		path, err := p.find(name, c)
		if err != nil {
			return err
		}
		if path != "" {
			p.mended(problem.File, problem.Line, "%s is used here, so %q was imported", name, path)
			p.replace(point(file.Name.End()), fmt.Sprintf("; import %s %q", name, path))
		}
	}
	return nil
}

// wasDeclared reports whether the student gave a name a meaning of their own.
func (p *Package) wasDeclared(name string) bool {
	cause := p.causes[name]
	return cause != nil && cause.Subject == name
}

// find returns the package that a name means in another file, or else anywhere.
func (p *Package) find(name string, c Compiler) (string, error) {
	var paths []string
	for _, file := range p.outline.Files {
		for _, i := range importsOf(file) {
			if i.name(c) == name && !slices.Contains(paths, i.path()) {
				paths = append(paths, i.path())
			}
		}
	}
	if len(paths) == 1 {
		return paths[0], nil
	}
	return c.Find(name)
}
