package intake

import (
	"bytes"
	"fmt"
	"go/ast"
	"regexp"
	"slices"

	"hanoikit/grader/source"
)

func rivalry(a, b string) error {
	return fmt.Errorf("%s and %s are two versions of the same work. Ask which is meant, and remove the other", a, b)
}

// withoutRivals drops all but one version of a file that was handed in twice.
func (r *reading) withoutRivals(files []file) ([]file, error) {
	var kept []file
	for _, f := range files[:min(len(files), maxCodeFile+1)] {
		at := slices.IndexFunc(kept, func(other file) bool { return areRivals(f, other) })
		if at < 0 {
			kept = append(kept, f)
			continue
		}
		winner, loser, why := kept[at], f, "is identical"
		switch same := bytes.Equal(winner.text, loser.text); {
		case same && len(loser.name) < len(winner.name):
			winner, loser = loser, winner
		case same:
		case untouched([]file{loser}):
			why = "is the untouched stub"
		case untouched([]file{winner}):
			winner, loser, why = loser, winner, "is the untouched stub"
		case winner.replaces(loser):
			why = "was uploaded earlier"
		case loser.replaces(winner):
			winner, loser, why = loser, winner, "was uploaded earlier"
		default:
			return nil, rivalry(winner.path, loser.path)
		}
		kept[at] = winner
		r.note("Graded %s and not %s, which %s.", winner.path, loser.path, why)
	}
	return kept, nil
}

// areRivals reports whether two files are versions of one, and not two parts.
func areRivals(a, b file) bool {
	sameName := original(a.name) == original(b.name)
	solution := []byte("type Solution")
	if !sameName && (!bytes.Contains(a.text, solution) || !bytes.Contains(b.text, solution)) {
		return false
	}
	if source.Package(a.text) != source.Package(b.text) || bytes.Contains(a.text, []byte("//go:build")) || bytes.Contains(b.text, []byte("//go:build")) {
		return false
	}
	// A second file may repeat the type, or hold a method whose stub is still in the first.
	mine, theirs := declarations(a), declarations(b)
	for name, isWork := range mine {
		if alsoWork, shared := theirs[name]; shared && (sameName || name != "Solution" && (isWork && alsoWork || untouched([]file{a}) || untouched([]file{b}))) {
			return true
		}
	}
	return false
}

func syntax(f file) (*ast.File, bool) {
	outline := source.Parse(source.Files{f.name: f.text})
	return outline.Files[f.name], !outline.Malformed && !f.tooLarge
}

// declarations returns the names of a file's functions and types, and whether each is more than a stub.
func declarations(f file) map[string]bool {
	names := map[string]bool{}
	parsed, _ := syntax(f)
	for _, decl := range parsed.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			if !source.IsInit(decl) {
				names[source.Receiver(decl)+"."+decl.Name.Name] = !isStub(f, decl)
			}
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				if spec, ok := spec.(*ast.TypeSpec); ok {
					names[spec.Name.Name] = true
				}
			}
		}
	}
	return names
}

var stubBody = regexp.MustCompile(`^\s*panic\(\w+\.ErrTODO\)\s*$`)

// isStub reports whether a declaration is as the starter has it.
func isStub(f file, decl ast.Decl) bool {
	if function, ok := decl.(*ast.FuncDecl); ok {
		return function.Body == nil || stubBody.Match(f.text[function.Body.Lbrace:function.Body.Rbrace-1])
	}
	return !slices.ContainsFunc(source.Declared(decl), func(name string) bool { return name != "Solution" && name != "_" })
}

// untouched reports whether files hold only stubs, whichever release's comments stand above them.
func untouched(files []file) bool {
	for _, f := range files {
		parsed, wellFormed := syntax(f)
		if !wellFormed || slices.ContainsFunc(parsed.Decls, func(decl ast.Decl) bool { return !isStub(f, decl) }) {
			return false
		}
	}
	return true
}

func sameText(a, b []file) bool {
	return slices.EqualFunc(a, b, func(a, b file) bool { return bytes.Equal(a.text, b.text) })
}
