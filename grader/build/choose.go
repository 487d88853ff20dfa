package build

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"hanoikit/grader/source"
)

// choose returns the files that make up an exercise's package, under names that
// are safe to write.
func (b *Build) choose(exercise string, files source.Files) source.Files {
	// One system's constraints hold everywhere, so that marks do too.
	suited := forSystem(files, "linux", "amd64")
	headers := map[string]header{}
	packageName := ""
	for _, name := range suited.Paths() {
		headers[name] = readHeader(name, suited[name])
		if packageName == "" || headers[name].name == exercise {
			packageName = headers[name].name
		}
	}
	chosen, taken := source.Files{}, map[string]bool{}
	for _, name := range files.Paths() {
		content, h := suited[name], headers[name]
		switch {
		case isBlank(files[name]):
			continue
		case content == nil:
			b.note("%s was left out: its name or a build constraint excludes it.", name)
			continue
		case h.name != packageName && h.name != "":
			b.note("%s was left out: it is package %s, not %s.", name, h.name, packageName)
			continue
		case h.name == "main":
			content = slices.Concat(content[:h.nameAt], []byte(exercise), content[h.nameAt+len(h.name):])
		}
		safe := safeName(path.Base(name))
		for taken[strings.ToLower(safe)] {
			safe = "x" + safe
		}
		taken[strings.ToLower(safe)] = true
		chosen[source.Path(exercise, safe)] = content
	}
	return chosen
}

func safeName(name string) string {
	name = strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("._- ()", r) {
			return r
		}
		return '_'
	}, name)
	if strings.HasPrefix(name, "_") { // the compiler trusts files named _cgo_*
		name = "x" + name
	}
	if letters := []rune(name); len(letters) > 50 {
		return string(letters[:47]) + ".go"
	}
	return name
}
