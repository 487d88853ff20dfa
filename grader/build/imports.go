package build

import (
	"context"
	"path"
	"regexp"
	"slices"
	"strings"

	"hanoikit/grader/internal/salvage"
	"hanoikit/grader/source"
)

const hintCycle = "Let only the later exercise import the earlier, and no helper package import an exercise that uses it."

// versionSuffix is the end of an import path that is no part of the package's name.
var versionSuffix = regexp.MustCompile(`[./]v\d+$`)

// An importer is the world outside one unit, as salvage sees it.
type importer struct {
	ctx   context.Context // of the one call of Compile that it serves
	draft *draft
	unit  *unit
}

func (i importer) Compile(files source.Files) ([]salvage.Problem, error) {
	return i.draft.workspace.compile(i.ctx, i.draft.ownPath(i.unit.Dir), files)
}

func (i importer) PackageName(importPath string) string {
	if own := i.draft.unit(source.ImportedFolder(importPath)); own != nil {
		return own.Name
	}
	return nameOf(importPath)
}

func nameOf(importPath string) string {
	return path.Base(versionSuffix.ReplaceAllString(importPath, ""))
}

func (i importer) Find(name string) (string, error) {
	if interfaces := i.draft.course.Interfaces(); name == path.Base(interfaces) {
		return interfaces, nil
	}
	var paths []string
	for file := range i.draft.sources {
		if folder := source.FolderOf(file); path.Base(folder) == name && folder != i.unit.Dir {
			paths = append(paths, i.draft.ownPath(folder))
		}
	}
	if len(paths) == 0 {
		all, err := i.draft.toolchain.standard(i.ctx)
		if err != nil {
			return "", err
		}
		paths = slices.DeleteFunc(slices.Clone(all), func(importPath string) bool { return nameOf(importPath) != name })
	}
	if slices.Sort(paths); len(slices.Compact(paths)) != 1 {
		return "", nil
	}
	return paths[0], nil
}

func (i importer) Provide(importPath string) (*salvage.Package, *salvage.Refusal, error) {
	d, folder := i.draft, source.ImportedFolder(importPath)
	origin := source.OriginOf(importPath, d.course.Interfaces())
	hintImports := "Code may import the standard library, " + d.course.Interfaces() + " and your own packages under exercises, and nothing else."
	switch own := d.unit(folder); {
	case own != nil:
		refusal, err := i.provideOwn(own)
		d.workspace.aliases[importPath] = d.ownPath(own.Dir)
		return own.Package, refusal, err
	case origin == source.Interfaces && !d.toolchain.isStandard(importPath):
		d.workspace.aliases[importPath] = d.course.Interfaces()
		return nil, nil, nil
	case d.toolchain.isStandard(importPath):
		if err := d.toolchain.load(i.ctx, []string{importPath}); err != nil || d.toolchain.has(importPath) {
			return nil, nil, err
		}
	}
	switch origin {
	case source.Own:
		return nil, &salvage.Refusal{Trouble: "names no package", Detail: " No Go file of exercises/" + folder + " was handed in.",
			Hint: "Check the folder's name, and hand in the zip that lab submit writes."}, nil
	case source.Refused:
		return nil, &salvage.Refusal{Trouble: "is not allowed", Hint: hintImports}, nil
	default:
		return nil, &salvage.Refusal{Trouble: "names no package", Hint: "Check its spelling. " + hintImports, Mistyped: true}, nil
	}
}

// provideOwn compiles another of the student's packages. A cycle is broken at the
// import that goes against the order of the course.
func (i importer) provideOwn(other *unit) (*salvage.Refusal, error) {
	if other.state == compiling || other.state == waiting && i.unit.rank <= other.rank && i.isUsedBy(other) {
		return &salvage.Refusal{Trouble: "makes a cycle", Detail: " Two packages cannot import each other.", Hint: hintCycle}, nil
	}
	if err := i.draft.compile(i.ctx, other); err != nil {
		return nil, err
	}
	if cause := other.cause; cause != nil {
		return &salvage.Refusal{Trouble: "cannot be built", Detail: "\n" + cause.Fault("The package "+other.Dir).Message, Hint: cause.Hint}, nil
	}
	if !slices.Contains(i.unit.imports, other) {
		i.unit.imports = append(i.unit.imports, other)
	}
	return nil, nil
}

// isUsedBy reports whether another unit uses this one, directly or not.
func (i importer) isUsedBy(other *unit) bool {
	reached := []*unit{other}
	for at := 0; at < len(reached); at++ {
		for _, importPath := range reached[at].Uses(i) {
			if next := i.draft.unit(source.ImportedFolder(importPath)); next != nil && !slices.Contains(reached, next) {
				reached = append(reached, next)
			}
		}
	}
	return slices.Contains(reached, i.unit)
}

// standardImports returns those imports of some files that are of the standard library.
func (t *toolchain) standardImports(files source.Files) (paths []string) {
	for _, file := range source.Parse(files).Files {
		for _, spec := range file.Imports {
			if importPath := strings.Trim(spec.Path.Value, `"`); t.isStandard(importPath) {
				paths = append(paths, importPath)
			}
		}
	}
	return paths
}
