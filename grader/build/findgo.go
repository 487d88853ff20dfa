package build

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"go/version"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"hanoikit/grader/source"
)

const oldestGo = "go1.25"

const installGo = "install Go 1.25 or later from https://go.dev/dl"

var errTooOld = errors.New("is too old")

func findToolchain(ctx context.Context, dir string, target Target) (*toolchain, error) {
	command, err := exec.LookPath("go")
	if err != nil {
		return nil, errors.New("the go command is not on PATH, and it is needed to compile students' code: " + installGo)
	}
	t, err := openToolchain(ctx, command, dir, target)
	if errors.Is(err, errTooOld) {
		newer, switchErr := switchToolchain(ctx, command, dir)
		if switchErr == nil {
			if t, err := openToolchain(ctx, newer, dir, target); err == nil {
				return t, nil
			}
		}
		return nil, errors.Join(fmt.Errorf("%w, and did not switch to a newer one: %s, or from Go 1.21 on, run go env -w GOTOOLCHAIN=auto and try again with a network", err, installGo), switchErr)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %s", err, installGo)
	}
	return t, nil
}

// switchToolchain returns the go command to which another hands over for a module that needs a newer one. It goes by
// the user's settings, and asks for the Go that built this program, which is the likeliest to have been downloaded.
func switchToolchain(ctx context.Context, command, dir string) (string, error) {
	module := filepath.Join(dir, "switch")
	wanted, _, _ := strings.Cut(strings.ReplaceAll(runtime.Version(), "-", " "), " ")
	if !version.IsValid(wanted) {
		wanted = oldestGo + ".0"
	}
	goMod := fmt.Appendf(nil, "module switch\ngo %s.0\ntoolchain %s\n", strings.TrimPrefix(oldestGo, "go"), wanted)
	if err := (source.Files{"go.mod": goMod}).Write(module); err != nil {
		return "", err
	}
	asUser := &toolchain{command: command, dir: module, env: append(os.Environ(), "GOWORK=off", "GO111MODULE=on", "GOFLAGS=", "PWD="+module)}
	root, err := asUser.goCommand(ctx, "env", "GOROOT")
	return filepath.Join(strings.TrimSpace(string(root)), "bin", filepath.Base(command)), err
}

func openToolchain(ctx context.Context, command, dir string, target Target) (*toolchain, error) {
	t := &toolchain{command: command, dir: dir, archives: map[string]string{}}
	t.env = slices.DeleteFunc(os.Environ(), func(entry string) bool {
		return strings.HasPrefix(strings.ToUpper(entry), "GO") || strings.HasPrefix(strings.ToUpper(entry), "CGO")
	})
	t.env = append(t.env, "GOENV=off", "GOWORK=off", "GOPROXY=off", "GOTOOLCHAIN=local", "GO111MODULE=off", "CGO_ENABLED=0",
		"GO_TELEMETRY_CHILD=2", // so that go starts no helper process of its own
		"GOOS="+target.GOOS, "GOARCH="+target.GOARCH, "GOPATH="+filepath.Join(dir, "gopath"), "GOTMPDIR="+dir, "GOCACHE="+cacheDir(dir))

	settings, err := t.goCommand(ctx, "env", "-json", "GOROOT", "GOTOOLDIR", "GOVERSION", "GOOS", "GOARCH")
	if err == nil {
		err = json.Unmarshal(settings, t)
	}
	if err != nil {
		return nil, fmt.Errorf("%s does not work (%w)", command, err)
	}
	release, _, _ := strings.Cut(strings.TrimPrefix(t.GOVERSION, "devel "), " ")
	if version.Compare(release, oldestGo) < 0 {
		return nil, fmt.Errorf("%s %w (%s)", command, errTooOld, t.GOVERSION)
	}
	return t, nil
}

// cacheDir returns the user's build cache, which holds the standard library
// ready compiled, or a place in scratch if there is none that can be written.
func cacheDir(scratch string) string {
	candidates := []string{os.Getenv("GOCACHE")}
	if base, err := os.UserCacheDir(); err == nil {
		candidates = append(candidates, filepath.Join(base, "go-build"))
	}
	for _, dir := range candidates {
		if !filepath.IsAbs(dir) || os.MkdirAll(dir, 0o777) != nil {
			continue
		}
		if probe, err := os.MkdirTemp(dir, "probe"); err == nil && os.Remove(probe) == nil {
			return dir
		}
	}
	return filepath.Join(scratch, "cache")
}
