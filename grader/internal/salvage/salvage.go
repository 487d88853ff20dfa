// Package salvage makes a student's package compile, as a marker reads past a typo.
//
// A slip that has a single reading is mended. Any other declaration that does not
// compile is cut out, and the package is compiled again, so that whatever needed it
// falls in the next round. A function keeps its signature and panics instead, so a
// caller fails only on the inputs that reach it. Every line keeps its number.
package salvage

import (
	"fmt"
	"go/ast"
	"maps"
	"slices"

	"hanoikit/grader"
	"hanoikit/grader/plain"
	"hanoikit/grader/source"
)

// maxRounds bounds the chain of declarations that fall one after another.
const maxRounds = 50

// A Compiler is what a package needs of the world outside it.
type Compiler interface {
	// PackageName returns the name of the package that an import path means.
	PackageName(path string) string
	// Find returns the path of the one package that has a name, or "".
	Find(name string) (path string, err error)
	// Provide makes an import available, or refuses it. If the package is one of
	// the student's own, it returns that.
	Provide(path string) (own *Package, refusal *Refusal, err error)
	// Compile returns problems if the code is at fault, and an error if we are.
	Compile(source.Files) ([]Problem, error)
}

// Options say how to treat a folder.
type Options struct {
	// Exercise is set if the package must have a type Solution.
	Exercise bool
	// Strict is set if nothing may be mended or cut out.
	Strict bool
}

// A Package is one folder of a submission, on its way to compiling.
type Package struct {
	Options
	Dir   string // below exercises, as "hanoi" or "hanoi/util"
	Name  string
	Files source.Files // as they stand now
	Notes []string
	// Flawed is set if the package does not compile as written, and Crashed if it
	// does not start. Mended is set if any of that was put right at no cost to a method.
	Flawed, Crashed, Mended bool

	written  source.Files
	outline  *source.Outline // of Files
	mentions map[string]int  // how often each name appears in outline, once it is asked for
	edits    []edit          // to outline, not yet applied
	imported []*Package
	lost     []loss
	causes   map[string]*Cause       // by the name of what was cut out
	standIns map[string]grader.Fault // by key
	attempts map[string]bool         // see tried
}

// Open reads the files of one folder, and deals with all that is wrong with them
// short of their imports and types.
func Open(dir string, files source.Files, options Options) *Package {
	p := &Package{Options: options, Dir: dir, causes: map[string]*Cause{}, standIns: map[string]grader.Fault{}, attempts: map[string]bool{}}
	p.choose(files)
	p.written, p.outline = maps.Clone(p.Files), source.Parse(p.Files)
	if !p.Strict {
		p.readPastSyntax()
	}
	foreign := p.settleClauses()
	if !p.Strict {
		p.settleTwins(foreign)
		p.cutLosses()
	}
	return p
}

// Compile compiles what it can, or says why nothing of the package can run.
func (p *Package) Compile(c Compiler) (*Cause, error) {
	var first []Problem
	for range maxRounds {
		if refused, err := p.settleImports(c); refused != nil || err != nil {
			return refused, err
		}
		p.supplySolution()
		problems, err := c.Compile(p.Files)
		if err != nil || len(problems) == 0 {
			return nil, err
		}
		p.Flawed = true
		if first == nil {
			first = problems
		}
		if !p.Strict {
			err = p.answer(problems, c)
		}
		if err != nil {
			return nil, err
		}
		if !p.apply() {
			break
		}
	}
	return compileCause("The package "+p.Dir, first), nil
}

// supplySolution gives an exercise the stub's type, if its own is gone.
func (p *Package) supplySolution() {
	isSolution := func(part ast.Node) bool { return !isMethod(part) && slices.Contains(source.Declared(part), solution) }
	if p.Strict || !p.Exercise || len(p.Files) == 0 || slices.ContainsFunc(p.parts(), isSolution) {
		return
	}
	file := p.Files.Paths()[0]
	p.Files[file] = slices.Concat(p.Files[file], []byte("\ntype Solution struct{}\n"))
	p.reparse()
	p.mended(file, 0, "the declaration of Solution is missing or broken, and was taken to be: type Solution struct{}")
}

// tried records an attempt to mend a name at a place, and reports whether there has
// been one before. So a mend that does not help is not made for ever.
func (p *Package) tried(file string, line int, name string) bool {
	key := fmt.Sprint(file, ":", line, ":", name)
	before := p.attempts[key]
	p.attempts[key] = true
	return before
}

func (p *Package) note(format string, args ...any) {
	if text := plain.Cut(plain.Text(fmt.Sprintf(format, args...)), 400); !slices.Contains(p.Notes, text) {
		p.Notes = append(p.Notes, text)
	}
}

// mended records a repair that costs no method anything.
func (p *Package) mended(file string, line int, format string, args ...any) {
	p.Flawed, p.Mended = true, true
	if line > 0 {
		file += fmt.Sprint(":", line)
	}
	p.note("Mended %s: %s.", file, fmt.Sprintf(format, args...))
}

func (p *Package) mendedAt(node ast.Node, format string, args ...any) {
	at := p.outline.Position(node.Pos())
	p.mended(at.Filename, at.Line, format, args...)
}
