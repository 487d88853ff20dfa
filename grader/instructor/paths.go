package instructor

import (
	"os"
	"path/filepath"

	"hanoikit/internal/instructor/store"
)

// within reports whether path is folder, or lies inside it.
func within(folder, path string) bool {
	relative, err := filepath.Rel(absolute(folder), absolute(path))
	return err == nil && filepath.IsLocal(relative)
}

func absolute(path string) string {
	if full, err := filepath.Abs(path); err == nil && path != "" {
		return full
	}
	return path
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// overlaps reports whether results in out would be written among the submissions.
func overlaps(out, submissions string) bool {
	entries, _ := os.ReadDir(out)
	return sameFile(out, submissions) || within(submissions, out) && len(entries) > 0 && !store.Exists(out) ||
		within(filepath.Join(out, store.Sources), submissions) || within(filepath.Join(out, store.Feedback), submissions)
}
