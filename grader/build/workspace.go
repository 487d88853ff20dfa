package build

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"hanoikit/grader/proc"
	"hanoikit/grader/source"
)

// A workspace is a folder in which packages are compiled, one after another.
type workspace struct {
	builder *Builder
	dir     string
	config  string   // where the packages compiled so far are
	aliases string   // what the student's import paths mean; for the compiler only
	flags   []string // for the compiler
}

func (w *workspace) archive(importPath string) string {
	return filepath.Join(w.dir, strings.ReplaceAll(importPath, "/", "_")+".a")
}

// writeConfig writes the list of all that may be imported, and returns its name.
func (w *workspace) writeConfig(extra string) (string, error) {
	const name = "importcfg"
	return name, os.WriteFile(filepath.Join(w.dir, name), []byte(w.builder.toolchain.importConfig()+w.config+extra), 0o600)
}

// compile compiles one package. It returns problems if the code is at fault, and
// an error if we are.
func (w *workspace) compile(ctx context.Context, importPath string, files source.Files) ([]problem, error) {
	config, err := w.writeConfig(w.aliases)
	if err != nil {
		return nil, err
	}
	args := []string{"-o", w.archive(importPath), "-p", importPath, "-importcfg", config, "-trimpath", w.dir,
		"-pack", "-complete", "-nolocalimports", "-dwarf=false", "-e"}
	args = append(args, w.flags...)
	if importPath == "main" {
		args = append(args, "-N", "-l") // it only connects the rest, so optimising it is waste
	}
	for _, name := range files.Paths() {
		file := filepath.Join(w.dir, filepath.FromSlash(name))
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o700), os.WriteFile(file, files[name], 0o600)); err != nil {
			return nil, err
		}
		args = append(args, name)
	}
	output, err := w.builder.toolchain.tool(ctx, w.dir, "compile", args...)
	switch {
	case err == nil:
		w.config += packageFile(importPath, w.archive(importPath))
		return nil, nil
	case errors.Is(err, proc.ErrTime), errors.Is(err, proc.ErrMemory):
		return []problem{{text: "compiling it takes too much time or memory"}}, nil
	}
	problems := readProblems(string(output))
	if len(problems) == 0 || ctx.Err() != nil || ourProblem.Match(output) {
		return nil, fmt.Errorf("the compiler failed: %w: %.500s", err, output)
	}
	return problems, nil
}

// link links the main package compiled last. It reports as compile does.
func (w *workspace) link(ctx context.Context, binary string) ([]problem, error) {
	config, err := w.writeConfig("")
	if err != nil {
		return nil, err
	}
	output, err := w.builder.toolchain.tool(ctx, w.dir, "link",
		"-o", binary, "-importcfg", config, "-linkmode=internal", "-buildmode=exe", "-buildid=", "-s", "-w", w.archive("main"))
	switch {
	case err == nil:
		return nil, nil
	case errors.Is(err, proc.ErrTime), errors.Is(err, proc.ErrMemory):
		return []problem{{text: "linking it takes too much time or memory"}}, nil
	case theirLinkProblem.Match(output):
		complaint, _, _ := strings.Cut(strings.ReplaceAll(string(output), w.builder.toolchain.GOTOOLDIR, ""), "\n")
		return []problem{{text: complaint}}, nil
	default:
		return nil, fmt.Errorf("the linker failed: %w: %.500s", err, output)
	}
}
