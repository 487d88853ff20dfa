package source

import (
	"path"
	"regexp"
	"strings"
)

// An Origin is where the package that a student imports comes from.
type Origin int

// The origins.
const (
	Standard   Origin = iota // the standard library, if there is such a package
	Interfaces               // the course's package of interfaces
	Own                      // a folder below exercises
	Refused                  // what can be fetched or found, but is not the student's to use
)

var (
	pathCharacters = regexp.MustCompile(`^[\w.+~/-]+$`)
	foreignPath    = regexp.MustCompile(`^(C$|[^/.]+\.[^/]+/|(internal|vendor|cmd)/|runtime/cgo$)|/internal\b`)
	kitFolder      = regexp.MustCompile(`^[^/]+(/(reference|grader|cmd|examples)\b|$)`)
)

// OriginOf says what an import path means in a course whose interfaces have a path.
// Whatever the student's module is called, a path that ends as the course's means it.
func OriginOf(importPath, interfaces string) Origin {
	first, _, _ := strings.Cut(importPath, "/")
	switch {
	case ImportedFolder(importPath) != "":
		return Own
	case pathCharacters.MatchString(importPath) && strings.HasSuffix(importPath, "/"+path.Base(interfaces)):
		return Interfaces
	case foreignPath.MatchString(importPath), (first == path.Dir(interfaces) || first == "hanoikit") && kitFolder.MatchString(importPath):
		return Refused
	default:
		return Standard
	}
}
