//go:build unix

package build

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// oldGo is Go 1.22 as far as go env goes. Unless it is told not to, it hands a module that needs more to another.
const oldGo = `#!/bin/sh
if [ "$GOTOOLCHAIN" != local ] && [ -f go.mod ]; then GOTOOLCHAIN=local exec %q "$@"; fi
if [ "$2" = -json ]; then echo '{"GOVERSION": "go1.22.0", "GOROOT": "/old"}'; else echo /old; fi
`

func TestAnOlderGoIsAskedToSwitch(t *testing.T) {
	current, err := findToolchain(t.Context(), t.TempDir(), Target{})
	require.NoError(t, err)
	bin := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(bin, "go"), fmt.Appendf(nil, oldGo, filepath.Join(current.GOROOT, "bin", "go")), 0o755))
	t.Setenv("PATH", bin)

	t.Setenv("GOTOOLCHAIN", "auto")
	switched, err := findToolchain(t.Context(), t.TempDir(), Target{})
	require.NoError(t, err)
	assert.Equal(t, current.GOVERSION, switched.GOVERSION)

	t.Setenv("GOTOOLCHAIN", "local")
	_, err = findToolchain(t.Context(), t.TempDir(), Target{})
	assert.Regexp(t, `too old \(go1.22.0\).*go env -w GOTOOLCHAIN=auto`, err)
}
