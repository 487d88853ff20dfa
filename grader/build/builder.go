// Package build turns a student's files into a guest, salvaging the methods
// that compile from those that do not.
//
// It calls the compiler and the linker itself, with a list of the packages that
// may be imported. So there is no go.mod to obey, no download, no cgo and no assembly.
package build

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"hanoikit/grader"
	"hanoikit/grader/host"
	"hanoikit/grader/plain"
	"hanoikit/grader/result"
	"hanoikit/grader/source"
)

const module = "hanoikit/"

// guestPackages are the parts of the kit that a guest holds, in order of import.
var guestPackages = []string{"puzzle", "grader/wire", "grader/guest"}

// commonImports are loaded in one go, to save a call of the go command for each.
var commonImports = []string{"fmt", "maps", "math", "math/bits", "sort", "strings", "time"}

// A Target is where guests run. The zero Target is this machine, with no sandbox.
type Target struct {
	GOOS, GOARCH string
	// Flags are for the compiler, on students' code.
	Flags []string
	// Confine returns the launcher of a linked guest. It may keep files beside it.
	Confine func(binary string) (*host.Launcher, error)
}

// Options configure a Builder.
type Options struct {
	Kit       fs.FS // holds the source of guestPackages
	Exercises []grader.Exercise
	Target    Target
	// Salvage lets a type error cost only the methods that it touches.
	Salvage bool
}

// A Builder builds guests. It is safe for concurrent use, and must be closed.
type Builder struct {
	options   Options
	dir       string
	toolchain *toolchain
	kitConfig string
}

// New finds the toolchain and compiles the kit's part of every guest.
func New(ctx context.Context, options Options) (*Builder, error) {
	dir, err := os.MkdirTemp("", "hanoikit-")
	if err != nil {
		return nil, fmt.Errorf("no room for temporary files (set TMPDIR to a folder that can be written): %w", err)
	}
	b := &Builder{options: options, dir: dir}
	if b.dir, err = filepath.Abs(dir); err == nil {
		b.toolchain, err = findToolchain(ctx, b.dir, options.Target)
	}
	if err == nil {
		err = b.compileKit(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(dir))
	}
	return b, nil
}

// Close removes the builder's files.
func (b *Builder) Close() error { return os.RemoveAll(b.dir) }

// GoVersion returns the version of the Go that compiles the guests.
func (b *Builder) GoVersion() string { return b.toolchain.GOVERSION }

func (b *Builder) compileKit(ctx context.Context) error {
	packages := map[string]source.Files{}
	imports := slices.Clone(commonImports)
	for _, name := range guestPackages {
		all, err := source.Read(b.options.Kit, name)
		if err != nil || len(all) == 0 {
			return errors.Join(fmt.Errorf("the kit's folder %s cannot be read: restore it from the starter", name), err)
		}
		packages[name] = forSystem(all, b.toolchain.GOOS, b.toolchain.GOARCH)
		for file, content := range packages[name] {
			for _, imported := range readHeader(file, content).imports {
				if b.toolchain.isStandard(imported.path) {
					imports = append(imports, imported.path)
				}
			}
		}
	}
	if err := b.toolchain.load(ctx, imports); err != nil {
		return err
	}
	kit := workspace{builder: b, dir: b.dir}
	packages["adapt"] = source.Files{"adapt/adapt.go": adapters(b.options.Exercises)}
	for _, name := range append(slices.Clip(guestPackages), "adapt") {
		if problems, err := kit.compile(ctx, module+name, packages[name]); err != nil || len(problems) > 0 {
			return errors.Join(fmt.Errorf("the kit's package %s does not compile: %s", name, quote(problems)), err)
		}
	}
	b.kitConfig = kit.config
	return nil
}

// A Build is one submission, built as far as it can be. It must be closed.
type Build struct {
	Program *grader.Program
	// Notes say what was left out or mended at no cost.
	Notes []string

	workspace workspace
	units     map[string]*unit
}

// Close removes the build's files.
func (b *Build) Close() error { return os.RemoveAll(b.workspace.dir) }

// Build builds a submission. An error is a fault of ours, never the student's.
func (b *Builder) Build(ctx context.Context, files source.Files) (*Build, error) {
	build, err := b.newBuild(files)
	if err != nil {
		return nil, err
	}
	if err := build.run(ctx, files); err != nil {
		return nil, errors.Join(err, build.Close())
	}
	return build, nil
}

func (b *Builder) newBuild(files source.Files) (*Build, error) {
	dir, err := os.MkdirTemp(b.dir, "build-")
	return &Build{
		Program:   &grader.Program{Unbuilt: map[string]grader.Fault{}, Sources: files},
		workspace: workspace{builder: b, dir: dir, config: b.kitConfig, flags: b.options.Target.Flags},
		units:     map[string]*unit{},
	}, err
}

// Grade builds a submission and runs every check on it.
func (b *Builder) Grade(ctx context.Context, g *grader.Grader, files source.Files) (checks []result.Check, notes []string) {
	build, err := b.Build(ctx, files)
	if err != nil {
		for _, check := range grader.Checks(g.Exercises) {
			checks = append(checks, grader.Unrun(check, result.Error, plain.Text("the code could not be built: "+err.Error())))
		}
		return checks, nil
	}
	defer func() { _ = build.Close() }() // the builder's own Close tries again
	return g.Grade(ctx, build.Program), build.Notes
}
