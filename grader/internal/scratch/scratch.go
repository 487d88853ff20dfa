// Package scratch makes and removes temporary folders.
package scratch

import (
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"github.com/rogpeppe/go-internal/robustio"
)

// made holds the folders that have not been removed.
var made sync.Map

// New makes a folder, and returns its absolute path. The name starts with an
// underscore, so that the go command passes over it even if it is inside a module.
func New() (string, error) {
	dir, err := os.MkdirTemp("", "_hanoikit-")
	if err != nil {
		return "", fmt.Errorf("no room for temporary files (set TMPDIR to a folder that can be written): %w", err)
	}
	dir, err = filepath.Abs(dir)
	made.Store(dir, true)
	return dir, err
}

// Remove removes a folder. If it cannot, as when a virus scanner holds a file, that
// is no reason to lose a result, so it only warns.
func Remove(dir string) {
	defer made.Delete(dir)
	if err := robustio.RemoveAll(dir); err != nil {
		fmt.Fprintf(os.Stderr, "warning: the temporary folder %s could not be removed, and can be deleted later: %v\n", dir, err)
	}
}

// RemoveAll removes every folder that is left, for a program that is about to exit.
func RemoveAll() {
	for dir := range made.Range {
		Remove(dir.(string))
	}
}
