package salvage

import (
	"bytes"
	"cmp"
	"go/ast"
	"go/build"
	"go/scanner"
	"go/token"
	"io"
	"path"
	"slices"
	"strings"
	"unicode"

	"hanoikit/grader/source"
)

// ForSystem returns the files whose names and build constraints suit a system.
func ForSystem(files source.Files, goos, goarch string) source.Files {
	suited := source.Files{}
	for name, content := range files {
		system := build.Context{GOOS: goos, GOARCH: goarch, Compiler: "gc", ReleaseTags: build.Default.ReleaseTags,
			OpenFile: func(string) (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(content)), nil }}
		if match, err := system.MatchFile("", path.Base(name)); match || err != nil {
			suited[name] = content
		}
	}
	return suited
}

// Graded returns the files that grading builds. One system's constraints hold
// everywhere, so that marks do too.
func Graded(files source.Files) source.Files { return ForSystem(files, "linux", "amd64") }

// choose takes the files that make up the package, under names that are safe to
// write, and finds its name.
func (p *Package) choose(files source.Files) {
	suited, taken := Graded(files), map[string]bool{}
	p.Files = source.Files{}
	for _, name := range files.Paths() {
		switch {
		case isBlank(files[name]):
			continue
		case suited[name] == nil:
			p.note("%s was left out: its name or a build constraint excludes it.", name)
			continue
		}
		safe := safeName(path.Base(name))
		for taken[strings.ToLower(safe)] {
			safe = "x" + safe
		}
		taken[strings.ToLower(safe)] = true
		p.Files[source.Path(p.Dir, safe)] = files[name]
		if clause := source.Package(files[name]); clause == path.Base(p.Dir) || p.Name == "" && clause != "main" && clause != "_" {
			p.Name = clause
		}
	}
	if p.Name = cmp.Or(p.Name, path.Base(p.Dir)); !token.IsIdentifier(p.Name) {
		p.Name = "helper"
	}
}

// isBlank reports whether a file holds nothing but comments.
func isBlank(content []byte) bool {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(content)), content, nil, 0)
	_, first, _ := s.Scan()
	return first == token.EOF && s.ErrorCount == 0
}

func safeName(name string) string {
	name = strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("._- ()", r) {
			return r
		}
		return '_'
	}, name)
	if strings.HasPrefix(name, "_") { // the compiler trusts files named _cgo_*
		name = "x" + name
	}
	if letters := []rune(name); len(letters) > 50 {
		return string(letters[:47]) + ".go"
	}
	return name
}

// settleClauses deals with the files that name another package. One that the rest
// need is taken in; any other is a scratch program, and is left out. It returns
// those taken in.
func (p *Package) settleClauses() (foreign map[string]bool) {
	var waiting []string
	for _, name := range p.Files.Paths() {
		if clause := p.outline.Files[name].Name.Name; clause != p.Name && clause != "" {
			waiting = append(waiting, name)
		}
	}
	foreign = map[string]bool{}
	alone := len(waiting) == len(p.Files)
	for len(waiting) > 0 {
		at := 0
		if !alone {
			at = p.firstNeeded(waiting)
		}
		if at < 0 {
			break
		}
		clause := p.outline.Files[waiting[at]].Name
		p.mendedAt(clause, "package %s was read as package %s", clause.Name, p.Name)
		p.replace(clause, p.Name)
		foreign[waiting[at]], waiting = !alone, slices.Delete(waiting, at, at+1)
	}
	for _, name := range waiting {
		p.mended(name, 0, "the file was left out, since it is package %s, not %s", p.outline.Files[name].Name.Name, p.Name)
		delete(p.Files, name)
		delete(p.outline.Files, name)
		p.lost = slices.DeleteFunc(p.lost, func(l loss) bool { return l.cause.File == name })
	}
	if !p.apply() && len(waiting) > 0 {
		p.reparse()
	}
	return foreign
}

// firstNeeded returns the first of the waiting files to declare something that the
// others lack, or -1.
func (p *Package) firstNeeded(waiting []string) int {
	if p.Strict {
		return -1
	}
	mentioned, declared := map[string]int{solution: 1}, map[string]bool{"main": true, "init": true, "_": true}
	for name, file := range p.outline.Files {
		if slices.Contains(waiting, name) {
			continue
		}
		countNames(file, mentioned)
		for _, part := range partsOf(file) {
			for _, full := range fullNames(part) {
				declared[full] = declared[full] || !isMethod(part) || !isStub(part)
			}
		}
	}
	supplies := func(part ast.Node) bool {
		for i, name := range source.Declared(part) {
			if !declared[fullNames(part)[i]] && (mentioned[name] > 0 || isTask(part) && !isStub(part) || !p.Exercise && token.IsExported(name)) {
				return true
			}
		}
		return false
	}
	return slices.IndexFunc(waiting, func(name string) bool { return slices.ContainsFunc(partsOf(p.outline.Files[name]), supplies) })
}
