package planted

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/format"
	"go/token"
	"maps"
	"path"
	"regexp"
	"slices"

	"hanoikit/grader/source"
)

// importable are the packages that planted code may use without importing them.
var importable = []string{"bufio", "errors", "fmt", "log", "maps", "math", "net", "os", "os/exec", "runtime", "slices", "sort",
	"strconv", "strings", "sync", "syscall", "time", "unicode", "hanoikit/exercises/hanoi", "hanoikit/puzzle"}

var importBlock = regexp.MustCompile(`(?ms)^import (\(.*?^\)|".*?")$`)

// Plant returns base with each mistake in place of its method. Code that called
// the old method X goes on calling it, as rightX; so may the mistake.
func Plant(base source.Files, mistakes ...Mistake) source.Files {
	files := maps.Clone(base)
	for _, m := range mistakes {
		called := bytes.Contains([]byte(m.Code), []byte(".right"+m.Method+"("))
		for name, content := range files.Of(m.Exercise) {
			files[name] = bytes.ReplaceAll(content, []byte("s."+m.Method+"("), []byte("s.right"+m.Method+"("))
			called = called || len(files[name]) != len(content)
		}
		outline := source.Parse(files.Of(m.Exercise))
		name := outline.Method(m.Method).Filename
		for _, decl := range outline.Files[name].Decls {
			old, ok := decl.(*ast.FuncDecl)
			if !ok || old.Name.Name != m.Method || source.Receiver(old) != "Solution" {
				continue
			}
			text, at := files[name], func(pos token.Pos) int { return outline.Position(pos).Offset }
			before := text[:at(old.Pos())]
			code := m.Code
			if called {
				code += "\n" + string(text[at(old.Pos()):at(old.Name.Pos())]) + "right" + string(text[at(old.Name.Pos()):at(old.End())])
			}
			files[name] = withImports(name, slices.Concat(before, []byte(code), text[at(old.End()):]))
		}
	}
	return files
}

// withImports gives a file just the imports that it uses.
func withImports(name string, text []byte) []byte {
	used := map[string]bool{}
	ast.Inspect(source.Parse(source.Files{name: text}).Files[name], func(node ast.Node) bool {
		if selector, ok := node.(*ast.SelectorExpr); ok {
			if qualifier, ok := selector.X.(*ast.Ident); ok {
				used[qualifier.Name] = true
			}
		}
		return true
	})
	block := []byte("import (\n")
	for _, importPath := range importable {
		if importPath == "hanoikit/exercises/hanoi" {
			block = append(block, '\n')
		}
		if used[path.Base(importPath)] {
			block = fmt.Appendf(block, "%q\n", importPath)
		}
	}
	text = importBlock.ReplaceAllLiteral(text, append(block, ')'))
	if tidy, err := format.Source(text); err == nil {
		return tidy
	}
	return text // it was meant not to parse
}
