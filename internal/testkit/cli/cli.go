// Package cli runs commands for the kit's own tests, as a user would type them.
package cli

import (
	"bytes"
	"os"
	"os/exec"
	"testing"

	"github.com/stretchr/testify/require"
)

// Command returns a command that runs in dir, where go uses no network and no go.work.
func Command(dir, name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	// With -trimpath, the build cache serves a starter wherever it is.
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "GOFLAGS=-trimpath -buildvcs=false", "GOPROXY=off", "GOWORK=off", "GITHUB_STEP_SUMMARY=")
	return cmd
}

// Output runs a command that must succeed, and returns its standard output.
func Output(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	require.NoError(t, err, "%v\n%s%s", cmd.Args, stdout, &stderr)
	return string(stdout)
}

// Failure runs a command that must exit 1, and returns all that it printed.
func Failure(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	out, _ := cmd.CombinedOutput()
	require.Equal(t, 1, cmd.ProcessState.ExitCode(), "%v\n%s", cmd.Args, out)
	return string(out)
}
