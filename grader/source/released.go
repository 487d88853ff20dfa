package source

import (
	"path"
	"slices"
	"strings"
)

// Imported returns "puzzle", or the exercise that an import path means, or else "".
// Whatever the student's module is called, a path that ends as the kit's means it.
//
// Deprecated: [OriginOf] serves any course.
func Imported(importPath string, exercises []string) string {
	name := path.Base(importPath)
	if strings.HasSuffix(importPath, "/puzzle") || strings.HasSuffix(importPath, "/exercises/"+name) && slices.Contains(exercises, name) {
		return name
	}
	return ""
}
