package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"

	"hanoikit/grader/source"
)

// studentEntryPoints are all that a student runs. What they import is what ships.
var studentEntryPoints = []string{"./cmd/lab", "./grader/gotest"}

type listedPackage struct {
	ImportPath string
	Imports    []string
	Module     *struct {
		Path, Version, GoVersion string
		Main                     bool
	}
}

// starterModule returns the starter's go.mod and go.sum. A starter cannot be tidied
// offline, so they are worked out here.
func starterModule() (source.Files, error) {
	packages, err := listPackages()
	if err != nil {
		return nil, err
	}
	versions, direct, goVersion := map[string]string{}, map[string]bool{}, ""
	for _, p := range packages {
		if !p.Module.Main {
			versions[p.Module.Path] = p.Module.Version
			continue
		}
		goVersion = p.Module.GoVersion
		for _, imported := range p.Imports {
			if dependency, ok := packages[imported]; ok {
				direct[dependency.Module.Path] = true
			}
		}
	}

	sums, err := os.ReadFile("go.sum")
	goMod, goSum := "module hanoikit\n\ngo "+goVersion+"\n\nrequire (\n", ""
	for _, module := range slices.Sorted(maps.Keys(versions)) {
		goMod += "\t" + module + " " + versions[module]
		if !direct[module] {
			goMod += " // indirect"
		}
		goMod += "\n"
		for line := range strings.Lines(string(sums)) { // editors load the whole graph, and so older versions' go.mod too
			if fields := strings.Fields(line); fields[0] == module && (fields[1] == versions[module] || strings.HasSuffix(fields[1], "/go.mod")) {
				goSum += line
			}
		}
	}
	return source.Files{
		"internal/author/starter/files/go.mod.txt": []byte(goMod + ")\n"),
		"internal/author/starter/files/go.sum.txt": []byte(goSum),
	}, err
}

// listPackages returns what the entry points import on any system, the standard
// library apart.
func listPackages() (map[string]listedPackage, error) {
	packages := map[string]listedPackage{}
	for _, system := range []string{"darwin", "windows", "linux"} {
		cmd := exec.Command("go", append([]string{"list", "-deps", "-json=ImportPath,Imports,Module"}, studentEntryPoints...)...)
		cmd.Env, cmd.Stderr = append(os.Environ(), "GOOS="+system, "GOARCH=amd64"), os.Stderr
		out, err := cmd.Output()
		if err != nil {
			return nil, fmt.Errorf("go list: %w", err)
		}
		for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
			var p listedPackage
			if err := decoder.Decode(&p); err != nil {
				return nil, err
			}
			if p.Module != nil {
				p.Imports = append(p.Imports, packages[p.ImportPath].Imports...)
				packages[p.ImportPath] = p
			}
		}
	}
	return packages, nil
}
