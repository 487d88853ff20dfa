package module

import (
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"

	"hanoikit"
	"hanoikit/grader/source"
)

// Engine is the engine's module path. It cannot be fetched, so a course carries it in Folder.
const (
	Engine = "hanoikit"
	Folder = ".engine"
)

// wholeEngine is all that a course may import.
var wholeEngine = []string{"instructor", "instructor/registry", "lab", "gotest", "judge", "script", "search"}

var (
	requirement = regexp.MustCompile(`(?m)^\s*(?:require\s+)?([\w.-]+\.\w+/\S+) (v\S+)`)
	goLine      = regexp.MustCompile(`(?m)^go \S+`)
)

const kitFile = `// Package hanoikit is the engine, as grade new wrote it. Do not edit this folder:
// grade new --update replaces it.
package hanoikit

import "embed"

// Source is this module, from which starters and bundles take their own copies.
//
//go:embed grader internal kit.go go.mod go.sum LICENSE
var Source embed.FS
`

// Whole returns the folder Folder, with all of the engine.
func Whole() (source.Files, error) {
	var roots []string
	for _, name := range wholeEngine {
		roots = append(roots, Engine+"/grader/"+name)
	}
	files, _, err := Packages(hanoikit.Source, Engine, false, roots...)
	if err != nil {
		return nil, err
	}
	files["kit.go"] = []byte(kitFile)
	return inFolder(files), nil
}

// Part returns the folder Folder, with just some packages of the engine, and these go.mod and go.sum.
func Part(goMod, goSum []byte, packages ...string) (source.Files, error) {
	files, _, err := Packages(hanoikit.Source, Engine, false, packages...)
	if err != nil {
		return nil, err
	}
	if files["kit.go"] != nil {
		return nil, fmt.Errorf("what students get must not import %s/grader/instructor", Engine)
	}
	files["go.mod"], files["go.sum"] = goMod, goSum
	files["LICENSE"], err = fs.ReadFile(hanoikit.Source, "LICENSE")
	return inFolder(files), err
}

func inFolder(files source.Files) source.Files {
	moved := source.Files{}
	for name, content := range files {
		moved[Folder+"/"+name] = content
	}
	return moved
}

func requirements(goMod []byte) map[string]string {
	versions := map[string]string{}
	for _, match := range requirement.FindAllSubmatch(goMod, -1) {
		versions[string(match[1])] = string(match[2])
	}
	return versions
}

// Root returns the go.mod and go.sum of a course that has the engine in Folder. Besides
// what that engine requires, they have what the course's own go.mod adds, and whatever provides
// one of imports. own may be nil.
func Root(module string, engine source.Files, own fs.FS, imports []string) source.Files {
	read := func(fsys fs.FS, name string) (data []byte) {
		if fsys != nil {
			data, _ = fs.ReadFile(fsys, name) // a course need not have one
		}
		return data
	}
	versions, whole := requirements(engine[Folder+"/go.mod"]), requirements(read(hanoikit.Source, "go.mod"))
	candidates := maps.Clone(whole)
	maps.Copy(candidates, requirements(read(own, "go.mod")))
	for name, version := range candidates {
		isImported := slices.ContainsFunc(imports, func(path string) bool { return strings.HasPrefix(path+"/", name+"/") })
		if versions[name] == "" && (whole[name] == "" || isImported) {
			versions[name] = version
		}
	}
	goMod := fmt.Sprintf("module %s\n\n%s\n\nrequire %s v0.0.0\n\nreplace %[3]s => ./%s\n\nrequire (\n", module, goLine.Find(engine[Folder+"/go.mod"]), Engine, Folder)
	for _, name := range slices.Sorted(maps.Keys(versions)) {
		goMod += fmt.Sprintf("\t%s %s // indirect\n", name, versions[name])
	}
	sums := slices.Collect(strings.Lines(string(engine[Folder+"/go.sum"])))
	for line := range strings.Lines(string(read(hanoikit.Source, "go.sum")) + string(read(own, "go.sum"))) {
		if name, _, _ := strings.Cut(line, " "); versions[name] != "" {
			sums = append(sums, line)
		}
	}
	slices.Sort(sums)
	return source.Files{"go.mod": []byte(goMod + ")\n"), "go.sum": []byte(strings.Join(slices.Compact(sums), ""))}
}
