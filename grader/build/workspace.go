package build

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"hanoikit/grader/internal/salvage"
	"hanoikit/grader/plain"
	"hanoikit/grader/proc"
	"hanoikit/grader/source"
)

var (
	ourProblem = regexp.MustCompile(`(?m)^[^"]*:\d+: (could not import|internal compiler error)`)
	// theirLinkProblem is the linker's complaints that code can cause. It has
	// many more about the machine, and a doubt must not become a zero.
	theirLinkProblem = regexp.MustCompile(`relocation target|invalid reference to|too much data|symbol too large|is too big|duplicated definition`)
)

// A workspace is a folder in which packages are compiled, one after another.
type workspace struct {
	builder *Builder
	dir     string
	config  string            // where the packages compiled so far are
	aliases map[string]string // what the student's import paths mean; for the compiler only
	flags   []string          // for the compiler
}

func (w *workspace) archive(importPath string) string {
	return filepath.Join(w.dir, fmt.Sprintf("%.8x.a", sha256.Sum256([]byte(importPath))))
}

// writeConfig writes the list of all that may be imported, and returns its name.
func (w *workspace) writeConfig(extra string) (string, error) {
	const name = "importcfg"
	return name, os.WriteFile(filepath.Join(w.dir, name), []byte(w.builder.toolchain.importConfig()+w.config+extra), 0o600)
}

// compile compiles one package. It returns problems if the code is at fault, and
// an error if we are.
func (w *workspace) compile(ctx context.Context, importPath string, files source.Files) ([]salvage.Problem, error) {
	var aliases strings.Builder
	for written, meant := range w.aliases {
		aliases.WriteString("importmap " + written + "=" + meant + "\n")
	}
	config, err := w.writeConfig(aliases.String())
	if err != nil {
		return nil, err
	}
	args := []string{"-o", w.archive(importPath), "-p", importPath, "-importcfg", config, "-trimpath", w.dir,
		"-pack", "-complete", "-nolocalimports", "-dwarf=false", "-e"}
	args = append(args, w.flags...)
	if importPath == "main" {
		args = append(args, "-N", "-l") // it only connects the rest, so optimising it is waste
	}
	// A file's own name may be one that this system refuses, as aux.go, or takes for another's. So only the compiler is told it.
	for i, name := range files.Paths() {
		stored := fmt.Sprint(i, ".go")
		if err := os.WriteFile(filepath.Join(w.dir, stored), fmt.Appendf(nil, "//line %s:1:1\n%s", plain.Line(name), bytes.TrimPrefix(files[name], []byte("\ufeff"))), 0o600); err != nil {
			return nil, err
		}
		args = append(args, stored)
	}
	output, err := w.builder.toolchain.tool(ctx, w.dir, "compile", args...)
	switch {
	case err == nil:
		w.config += packageFile(importPath, w.archive(importPath))
		return nil, nil
	case errors.Is(err, proc.ErrTime), errors.Is(err, proc.ErrMemory):
		return []salvage.Problem{{Text: "compiling it takes too much time or memory"}}, nil
	}
	problems := salvage.ReadProblems(string(output))
	if len(problems) == 0 || ctx.Err() != nil || ourProblem.Match(output) {
		return nil, fmt.Errorf("the compiler failed: %w: %.500s", err, output)
	}
	return problems, nil
}

// link links the main package compiled last. It reports as compile does.
func (w *workspace) link(ctx context.Context, binary string) ([]salvage.Problem, error) {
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
		return []salvage.Problem{{Text: "linking it takes too much time or memory"}}, nil
	case theirLinkProblem.Match(output):
		complaint, _, _ := strings.Cut(strings.ReplaceAll(string(output), w.builder.toolchain.GOTOOLDIR, ""), "\n")
		return []salvage.Problem{{Text: complaint}}, nil
	default:
		return nil, fmt.Errorf("the linker failed: %w: %.500s", err, output)
	}
}
