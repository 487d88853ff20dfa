package intake

import (
	"io/fs"
	"os"
	"regexp"
	"strings"
)

var commitID = regexp.MustCompile(`^([0-9a-f]{40}|[0-9a-f]{64})$`)

// commitOf returns the commit that a clone has checked out, or "". It reads git's files
// itself, since running git in a stranger's repository can run their code.
func commitOf(dir string) string {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return ""
	}
	defer func() { _ = root.Close() }() // nothing was written
	read := func(name string) string {
		if info, err := root.Lstat(".git/" + name); err != nil || !info.Mode().IsRegular() || info.Size() > maxMetadata {
			return ""
		}
		data, _ := fs.ReadFile(root.FS(), ".git/"+name)
		return strings.TrimSpace(string(data))
	}
	commit := read("HEAD")
	if ref, isBranch := strings.CutPrefix(commit, "ref: "); isBranch {
		commit = read(ref)
		for line := range strings.Lines(read("packed-refs")) {
			if packed, found := strings.CutSuffix(strings.TrimSpace(line), " "+ref); found && commit == "" {
				commit = packed
			}
		}
	}
	return commitID.FindString(commit)
}
