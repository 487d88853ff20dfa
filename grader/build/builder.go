// Package build turns a student's files into a guest, salvaging the methods
// that compile from those that do not.
//
// It calls the compiler and the linker itself, with a list of the packages that
// may be imported. So there is no go.mod to obey, no download, no cgo and no assembly.
package build

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"

	"hanoikit/grader"
	"hanoikit/grader/host"
	"hanoikit/grader/internal/policy"
	"hanoikit/grader/internal/salvage"
	"hanoikit/grader/internal/scratch"
	"hanoikit/grader/source"
)

// engine starts the import paths of our own packages.
const engine = "hanoikit/"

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
	Kit       fs.FS // the course's module, which holds the package of the interfaces
	Exercises []grader.Exercise
	Target    Target
	// Salvage mends slips, and lets any other flaw cost only the methods that it touches.
	Salvage bool
	// Limits hold start-up code to account. If they are zero, the default ones do.
	Limits grader.Limits
}

// A Builder builds guests. It is safe for concurrent use, and must be closed.
type Builder struct {
	options   Options
	course    grader.Course
	limits    policy.Limits
	dir       string
	toolchain *toolchain
	kitConfig string
}

// New finds the toolchain and compiles the kit's part of every guest.
func New(ctx context.Context, options Options) (*Builder, error) {
	dir, err := scratch.New()
	if err != nil {
		return nil, err
	}
	b := &Builder{options: options, course: grader.Course{Exercises: options.Exercises}, dir: dir, limits: policy.Limits(cmp.Or(options.Limits, grader.DefaultLimits))}
	if b.toolchain, err = findToolchain(ctx, b.dir, options.Target); err == nil {
		err = b.compileKit(ctx)
	}
	if err != nil {
		scratch.Remove(dir)
		return nil, err
	}
	return b, nil
}

// Close removes the builder's files. If it cannot, it warns and returns no error.
func (b *Builder) Close() error {
	scratch.Remove(b.dir)
	return nil
}

// GoVersion returns the version of the Go that compiles the guests.
func (b *Builder) GoVersion() string { return b.toolchain.GOVERSION }

// compileKit compiles what every guest holds besides the student's code.
func (b *Builder) compileKit(ctx context.Context) error {
	adapt, imports := adapters(b.course)
	imports = append(slices.DeleteFunc(imports, func(path string) bool { return !b.toolchain.isStandard(path) }), commonImports...)
	packages := []struct {
		path, folder string
		in           fs.FS
		files        source.Files
	}{
		{path: b.course.Interfaces(), folder: path.Base(b.course.Interfaces()), in: b.options.Kit},
		{path: engine + "grader/wire", folder: "wire", in: grader.GuestSource},
		{path: engine + "grader/guest", folder: "guest", in: grader.GuestSource},
		{path: adaptPackage, files: source.Files{"adapt/adapt.go": adapt}},
	}
	for i := range packages[:3] {
		p := &packages[i]
		all, err := source.Read(p.in, p.folder)
		if err != nil || len(all) == 0 {
			return errors.Join(fmt.Errorf("the folder %s cannot be read: restore it from the starter", p.folder), err)
		}
		delete(all, "wire/released.go") // the adapters register the errors
		p.files = salvage.ForSystem(all, b.toolchain.GOOS, b.toolchain.GOARCH)
		imports = append(imports, b.toolchain.standardImports(p.files)...)
	}
	if err := b.toolchain.load(ctx, imports); err != nil {
		return err
	}
	kit := workspace{builder: b, dir: b.dir}
	for _, p := range packages {
		if problems, err := kit.compile(ctx, p.path, p.files); err != nil || len(problems) > 0 {
			return errors.Join(fmt.Errorf("the package %s does not compile: %s", p.path, salvage.Quote(problems)), err)
		}
	}
	b.kitConfig = kit.config
	return nil
}

// ownPath returns the import path of a folder below exercises.
func (b *Builder) ownPath(folder string) string { return b.course.Module() + "/exercises/" + folder }

// Exports opens the compiled form of the interfaces, or of a standard package that a build has used, for go/importer.
func (b *Builder) Exports(importPath string) (io.ReadCloser, error) {
	if source.OriginOf(importPath, b.course.Interfaces()) == source.Interfaces && !b.toolchain.isStandard(importPath) {
		return os.Open((&workspace{dir: b.dir}).archive(b.course.Interfaces()))
	}
	return os.Open(b.toolchain.archive(importPath))
}
