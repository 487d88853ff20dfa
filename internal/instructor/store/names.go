package store

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"
)

const maxName = 120

// unsafeName is what some file system refuses or treats specially, or the store itself uses.
var unsafeName = regexp.MustCompile(`(?i)[\x00-\x1f\x7f<>:"/\\|?*\x{fffd}]|^\.|[. ]$|^go\.mod$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)`)

// FileNames returns a file name for each id: the id itself, unless some system
// would refuse it or take it for another's. Then it gains a tag.
func FileNames(ids []string) map[string]string {
	fold := func(id string) string { return strings.ToLower(norm.NFC.String(id)) }
	alike := map[string]int{}
	for _, id := range ids {
		alike[fold(id)]++
	}
	names := map[string]string{}
	for _, id := range ids {
		names[id] = safeName(id)
		if alike[fold(id)] > 1 && names[id] == id {
			names[id] = tagged(id, id)
		}
	}
	return names
}

func safeName(name string) string {
	safe := unsafeName.ReplaceAllString(strings.ToValidUTF8(name[:min(len(name), maxName)], "_"), "_")
	if safe != name {
		return tagged(safe, name)
	}
	return safe
}

func tagged(name, by string) string {
	sum := sha256.Sum256([]byte(by))
	return fmt.Sprintf("%s~%x", name, sum[:3])
}
