// Package scratch makes and removes temporary folders.
package scratch

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"
)

// New makes a folder, and returns its absolute path. The name starts with an
// underscore, so that the go command passes over it even if it is inside a module.
func New() (string, error) {
	dir, err := os.MkdirTemp("", "_hanoikit-")
	if err != nil {
		return "", fmt.Errorf("no room for temporary files (set TMPDIR to a folder that can be written): %w", err)
	}
	return filepath.Abs(dir)
}

// Remove removes a folder. If it cannot, as when a virus scanner holds a file, that
// is no reason to lose a result, so it only warns.
func Remove(dir string) {
	if err := robustio.RemoveAll(dir); err != nil {
		fmt.Fprintf(os.Stderr, "warning: the temporary folder %s could not be removed, and can be deleted later: %v\n", dir, err)
	}
}
