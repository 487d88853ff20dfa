package build

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"hanoikit/grader/proc"
)

// toolBounds hold the compiler and the linker, for which a submission is
// normally a fraction of a second's work.
var toolBounds = proc.Bounds{CPU: 20 * time.Second, Memory: 1 << 30}

// A toolchain is the Go on PATH, cut off from the network and the user's settings.
type toolchain struct {
	GOROOT, GOTOOLDIR, GOVERSION, GOOS, GOARCH string // from go env

	command string
	dir     string
	env     []string

	mu       sync.Mutex
	archives map[string]string // of standard packages, by import path
	all      []string          // the standard packages, once they are asked for
}

func (t *toolchain) goCommand(ctx context.Context, args ...string) ([]byte, error) {
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, t.command, args...)
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = t.dir, t.env, &stdout, &stderr
	cmd.Cancel = func() error {
		proc.Kill(cmd.Process)
		return nil
	}
	err := proc.Start(cmd)
	if err == nil {
		err = cmd.Wait()
	}
	if err != nil {
		return nil, fmt.Errorf("go %s: %w: %s", args[0], err, bytes.TrimSpace(stderr.Bytes()))
	}
	return stdout.Bytes(), nil
}

// isStandard reports whether a student may import path from the standard library.
func (t *toolchain) isStandard(path string) bool {
	parts := strings.Split(path, "/")
	for _, part := range parts {
		if part == "" || part == "internal" || part == "vendor" || part == "testdata" || strings.Trim(part, "abcdefghijklmnopqrstuvwxyz0123456789") != "" {
			return false
		}
	}
	if parts[0] == "cmd" || path == "builtin" || path == "runtime/cgo" {
		return false
	}
	info, err := os.Stat(filepath.Join(t.GOROOT, "src", filepath.FromSlash(path)))
	return err == nil && info.IsDir()
}

// standard returns the paths of all the standard packages that a student may import.
func (t *toolchain) standard(ctx context.Context) ([]string, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.all == nil {
		out, err := t.goCommand(ctx, "list", "-find", "std")
		if err != nil {
			return nil, err
		}
		t.all = slices.DeleteFunc(strings.Fields(string(out)), func(path string) bool { return !t.isStandard(path) })
	}
	return t.all, nil
}

// load makes the archives of standard packages available. One that does not
// build for the target is left with none.
func (t *toolchain) load(ctx context.Context, paths []string) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	paths = slices.DeleteFunc(slices.Clone(paths), func(path string) bool {
		_, known := t.archives[path]
		return known
	})
	if len(paths) == 0 {
		return nil
	}
	out, err := t.goCommand(ctx, append([]string{"list", "-e", "-export", "-deps", "-json=ImportPath,Export,Error"}, paths...)...)
	if err != nil {
		return err
	}
	found := map[string]string{}
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var listed struct {
			ImportPath, Export string
			Error              struct{ Err string }
		}
		if err := decoder.Decode(&listed); err != nil {
			return err
		}
		if problem := listed.Error.Err; problem != "" && !strings.Contains(problem, "build constraints exclude") && !strings.Contains(problem, "no Go files") {
			return fmt.Errorf("compiling package %s of the standard library: %s", listed.ImportPath, problem)
		}
		found[listed.ImportPath] = listed.Export
	}
	maps.Copy(t.archives, found)
	return nil
}

func (t *toolchain) archive(path string) string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.archives[path]
}

func (t *toolchain) has(path string) bool { return path == "unsafe" || t.archive(path) != "" }

// importConfig returns the lines that tell the tools where the standard library is.
func (t *toolchain) importConfig() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	var config strings.Builder
	for path, archive := range t.archives {
		if archive != "" {
			config.WriteString(packageFile(path, archive))
		}
	}
	return config.String()
}

func packageFile(path, archive string) string { return "packagefile " + path + "=" + archive + "\n" }

// tool runs the compiler or the linker in dir. Calling them by path, with their
// garbage collectors idle, costs less than half of what go build does.
func (t *toolchain) tool(ctx context.Context, dir, name string, args ...string) ([]byte, error) {
	if runtime.GOOS == "windows" {
		name += ".exe"
	}
	cmd := exec.Command(filepath.Join(t.GOTOOLDIR, name), args...)
	cmd.Dir = dir
	cmd.Env = []string{"GOROOT=" + t.GOROOT, "GOOS=" + t.GOOS, "GOARCH=" + t.GOARCH, "GOGC=off", "GOMEMLIMIT=512MiB", "GOMAXPROCS=1", "PWD=" + dir}
	return proc.Run(ctx, cmd, toolBounds)
}
