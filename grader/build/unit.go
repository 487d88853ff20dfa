package build

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"hanoikit/grader"
	"hanoikit/grader/host"
	"hanoikit/grader/plain"
	"hanoikit/grader/source"
)

const (
	hintCompile = "Mend what the compiler names, first things first. go build ./exercises/... shows it all."
	hintTwice   = "Each name can be declared once in a folder. If one of the files is a backup, move it out of exercises."
	hintEmbed   = "Only Go files are graded, so nothing can be embedded. Put the text in a constant."
)

// A unit is one exercise of one submission.
type unit struct {
	exercise grader.Exercise
	files    source.Files
	parsed   *source.Outline
	imports  []*unit
	state    progress
	fault    *grader.Fault // why none of it can run
	launcher *host.Launcher
}

type progress int

const (
	waiting progress = iota
	compiling
	finished
)

// outline returns the code of a unit that is finished, and so no longer changes.
func (u *unit) outline() *source.Outline {
	if u.parsed == nil {
		u.parsed = source.Parse(u.files)
	}
	return u.parsed
}

func (u *unit) importPath() string { return module + "exercises/" + u.exercise.Name }

func (b *Build) note(format string, args ...any) {
	b.Notes = append(b.Notes, plain.Cut(plain.Text(fmt.Sprintf(format, args...)), 400))
}

func (b *Build) run(ctx context.Context, files source.Files) error {
	exercises := b.workspace.builder.options.Exercises
	for _, exercise := range exercises {
		b.units[exercise.Name] = &unit{exercise: exercise, files: b.choose(exercise.Name, files.Of(exercise.Name))}
	}
	var compiled []*unit
	mender := &mender{build: b, causes: map[string]cause{}, standIns: map[string]cause{}}
	for _, exercise := range exercises {
		u := b.units[exercise.Name]
		if err := b.compileUnit(ctx, u, mender); err != nil {
			return err
		}
		if u.fault == nil {
			compiled = append(compiled, u)
			continue
		}
		for _, task := range exercise.Tasks {
			b.Program.Unbuilt[exercise.Name+"."+task.Name] = *u.fault
		}
	}
	b.Program.Alone = b.alone
	if err := b.compileMain(ctx, compiled, mender.causes); err != nil || len(compiled) == 0 {
		return err
	}
	// If this fails, linking each exercise alone will show whose fault it is.
	b.Program.Together, _ = b.link(ctx, "together")
	return nil
}

// compileUnit compiles an exercise, after those that it imports.
func (b *Build) compileUnit(ctx context.Context, u *unit, mender *mender) (err error) {
	if u.state != waiting {
		return nil
	}
	u.state = compiling
	defer func() { u.state = finished }()
	if len(u.files) == 0 {
		u.fault = grader.Unbuilt.Faultf("No Go file of the exercise %s was handed in.", u.exercise.Name).
			Hinting("It belongs in " + source.Path(u.exercise.Name, u.exercise.Name+".go") + ".")
		return nil
	}
	for _, name := range u.files.Paths() {
		for _, imp := range readHeader(name, u.files[name]).imports {
			refusal, hint, err := b.resolve(ctx, u, imp.path, mender)
			if err != nil {
				return err
			}
			if refusal != "" {
				u.fault = &grader.Fault{Kind: grader.Unbuilt, Hint: hint, File: name, Line: imp.line,
					Message: fmt.Sprintf("%s:%d: the import of %q %s", name, imp.line, imp.path, refusal)}
				return nil
			}
		}
	}
	u.fault, err = mender.compile(ctx, u)
	return err
}

// resolve makes an import available to a unit, or says why it is refused.
func (b *Build) resolve(ctx context.Context, u *unit, importPath string, mender *mender) (refusal, hint string, err error) {
	toolchain := b.workspace.builder.toolchain
	name, meant := source.Imported(importPath, slices.Collect(maps.Keys(b.units))), ""
	switch other := b.units[name]; {
	case strings.ContainsFunc(importPath, func(r rune) bool { return r == '=' || !unicode.IsGraphic(r) || unicode.IsSpace(r) }):
	case name == "puzzle":
		meant = module + name
	case other != nil:
		if other.state == compiling {
			return "makes a cycle: two packages cannot import each other.", "Let only the later exercise import the earlier.", nil
		}
		if err := b.compileUnit(ctx, other, mender); err != nil {
			return "", "", err
		}
		if other.fault != nil {
			return "fails, because that exercise cannot be built.\n" + other.fault.Message, other.fault.Hint, nil
		}
		meant = other.importPath()
		if !slices.Contains(u.imports, other) {
			u.imports = append(u.imports, other)
		}
	case toolchain.isStandard(importPath):
		if err := toolchain.load(ctx, []string{importPath}); err != nil || toolchain.has(importPath) {
			return "", "", err
		}
	}
	if meant == "" {
		return "is not allowed.", grader.HintImports, nil
	}
	if meant != importPath {
		b.workspace.aliases += "importmap " + importPath + "=" + meant + "\n"
	}
	return "", "", nil
}
