package intake

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"hanoikit/grader/source"
)

var (
	archiveEnding = regexp.MustCompile(`(?i)\.(zip|tar|tgz|tbz2?|tar\.gz|tar\.bz2)$`)
	// foreignEnding is the archives that cannot be opened.
	foreignEnding = regexp.MustCompile(`(?i)\.(rar|7z|tar\.xz|txz|tar\.zst)$`)
)

var (
	// copyMark is what browsers, file managers and Canvas add to a repeated name.
	copyMark = regexp.MustCompile(`(?i)( ?\(\d+\)|-\d+|-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|( -)? copy( \d+)?| \d+)+$`)
	goEnding = regexp.MustCompile(`(?i)^(.+)\.go((?:-\d+| \(\d+\))?\.txt)?$`)
)

// labArchive is what lab submit calls its zip.
const labArchive = "submission"

// codeName returns a Go file's name ending in .go, and false for a test or any other file.
func codeName(name string) (string, bool) {
	match := goEnding.FindStringSubmatch(name)
	if match == nil {
		return "", false
	}
	return match[1] + ".go", source.IsCode(match[1]+".go") && source.IsCode(original(match[1]+".go")+".go")
}

// original returns the stem that a file's name had before it was copied.
func original(name string) string {
	// Some put their mark before the last dot, and Canvas before the first.
	parts := strings.Split(strings.ToLower(strings.TrimSuffix(name, ".go")), ".")
	for i, part := range parts {
		parts[i] = cmp.Or(copyMark.ReplaceAllString(part, ""), part)
	}
	return strings.Join(parts, ".")
}

func withoutEnding(name string) string {
	return cmp.Or(foreignEnding.ReplaceAllString(archiveEnding.ReplaceAllString(name, ""), ""), name)
}

// isHidden reports whether a name is one that systems and tools leave behind.
func isHidden(name string) bool {
	return strings.HasPrefix(name, ".") && name != ".." || strings.HasPrefix(name, "~$") ||
		slices.Contains([]string{"__macosx", "thumbs.db", "desktop.ini"}, strings.ToLower(name))
}
