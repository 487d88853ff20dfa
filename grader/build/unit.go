package build

import (
	"context"
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"

	"hanoikit/grader"
	"hanoikit/grader/host"
	"hanoikit/grader/plain"
	"hanoikit/grader/source"
)

const (
	hintImports = "An exercise may import the standard library, hanoikit/puzzle and your other exercises, and nothing else."
	hintCompile = "Mend what the compiler names, first things first. go vet ./exercises/... shows it all."
)

// A unit is one exercise of one submission.
type unit struct {
	exercise grader.Exercise
	files    source.Files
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
	mender := &mender{build: b, causes: map[string]cause{}}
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

// choose returns the files that make up an exercise's package, under names that
// are safe to write.
func (b *Build) choose(exercise string, files source.Files) source.Files {
	// One system's constraints hold everywhere, so that marks do too.
	suited := forSystem(files, "linux", "amd64")
	headers := map[string]header{}
	packageName := ""
	for _, name := range suited.Paths() {
		headers[name] = readHeader(name, suited[name])
		if packageName == "" || headers[name].name == exercise {
			packageName = headers[name].name
		}
	}
	chosen, taken := source.Files{}, map[string]bool{}
	for _, name := range files.Paths() {
		content, h := suited[name], headers[name]
		switch {
		case isBlank(files[name]):
			continue
		case content == nil:
			b.note("%s was left out: its name or a build constraint excludes it.", name)
			continue
		case h.name != packageName && h.name != "":
			b.note("%s was left out: it is package %s, not %s.", name, h.name, packageName)
			continue
		case h.name == "main":
			content = slices.Concat(content[:h.nameAt], []byte(exercise), content[h.nameAt+len(h.name):])
		}
		safe := safeName(path.Base(name))
		for taken[strings.ToLower(safe)] {
			safe = "x" + safe
		}
		taken[strings.ToLower(safe)] = true
		chosen[source.Path(exercise, safe)] = content
	}
	return chosen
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
			refusal, hint, err := b.resolve(ctx, imp.path, mender)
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

// resolve makes an import available, or says why it is refused. Whatever the
// student's module is called, an import that ends as one of the kit's means it.
func (b *Build) resolve(ctx context.Context, importPath string, mender *mender) (refusal, hint string, err error) {
	toolchain := b.workspace.builder.toolchain
	meant := ""
	switch other := b.units[path.Base(importPath)]; {
	case strings.ContainsFunc(importPath, func(r rune) bool { return r == '=' || !unicode.IsGraphic(r) || unicode.IsSpace(r) }):
	case strings.HasSuffix(importPath, "/puzzle"):
		meant = module + "puzzle"
	case other != nil && strings.HasSuffix(importPath, "/exercises/"+other.exercise.Name):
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
	case toolchain.isStandard(importPath):
		if err := toolchain.load(ctx, []string{importPath}); err != nil || toolchain.has(importPath) {
			return "", "", err
		}
	}
	if meant == "" {
		return "is not allowed.", hintImports, nil
	}
	if meant != importPath {
		b.workspace.aliases += "importmap " + importPath + "=" + meant + "\n"
	}
	return "", "", nil
}
