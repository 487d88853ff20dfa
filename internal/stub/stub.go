// Package stub writes the files that a student starts from. A stub's comments
// are those of its interface in package puzzle, so a task is written once.
package stub

import (
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"strings"

	"hanoikit/grader"
	"hanoikit/grader/source"
)

const header = `// Package %[1]s is your work on %[2]s
//
// Each method starts as a stub. Replace its panic with your answer, from the top
// down, and see how you are doing with:
//
//	go test ./exercises/%[1]s
//
// You may add files and helpers, and import the standard library and your other
// exercises. The handouts are in the folder handouts.
package %[1]s

import "hanoikit/puzzle"

// Solution holds your answers. You may give it fields; its zero value is used.
type Solution struct{}
`

const test = `package %[1]s

import (
	"testing"

	"hanoikit/grader/gotest"
)

func TestChecks(t *testing.T) { gotest.Run[Solution](t, %[1]q) }
`

// Files returns the stub and the test of each exercise. kit holds package puzzle.
func Files(kit fs.FS, exercises []grader.Exercise) (source.Files, error) {
	puzzle, err := source.Read(kit, "puzzle")
	if err != nil {
		return nil, err
	}
	files := source.Files{}
	for _, exercise := range exercises {
		name := exercise.Name
		if files[source.Path(name, name+".go")], err = write(puzzle, exercise); err != nil {
			return nil, err
		}
		files[source.Path(name, name+"_test.go")] = fmt.Appendf(nil, test, name)
	}
	return files, nil
}

func write(puzzle source.Files, exercise grader.Exercise) ([]byte, error) {
	doc, methods, err := find(puzzle, exercise.Interface.Name())
	if err != nil {
		return nil, err
	}
	about := strings.TrimPrefix(comment(doc), "// "+exercise.Interface.Name()+" is ")
	text := fmt.Sprintf(header, exercise.Name, strings.TrimSpace(about))
	for _, method := range methods {
		if method.Doc == nil {
			return nil, fmt.Errorf("puzzle.%s: every method needs a comment, which is the text of its task", exercise.Interface.Name())
		}
		qualify(method.Type)
		text += fmt.Sprintf("\n%sfunc (s Solution) %s%s {\n\tpanic(puzzle.ErrTODO)\n}\n",
			comment(method.Doc), method.Names[0], strings.TrimPrefix(types.ExprString(method.Type), "func"))
	}
	return format.Source([]byte(text))
}

func find(puzzle source.Files, name string) (*ast.CommentGroup, []*ast.Field, error) {
	for path, content := range puzzle {
		file, err := parser.ParseFile(token.NewFileSet(), path, content, parser.ParseComments)
		if err != nil {
			return nil, nil, err
		}
		for _, decl := range file.Decls {
			group, ok := decl.(*ast.GenDecl)
			if !ok || group.Tok != token.TYPE || group.Doc == nil {
				continue
			}
			spec := group.Specs[0].(*ast.TypeSpec)
			if methods, ok := spec.Type.(*ast.InterfaceType); ok && spec.Name.Name == name {
				return group.Doc, methods.Methods.List, nil
			}
		}
	}
	return nil, nil, fmt.Errorf("package puzzle has no interface %s with a comment", name)
}

func comment(group *ast.CommentGroup) (text string) {
	for _, line := range group.List {
		text += strings.ReplaceAll(line.Text, "- Err", "- puzzle.Err") + "\n"
	}
	return text
}

// qualify names package puzzle before each of its types in a signature.
func qualify(signature ast.Expr) {
	ast.Inspect(signature, func(node ast.Node) bool {
		if ident, ok := node.(*ast.Ident); ok && ident.IsExported() {
			ident.Name = "puzzle." + ident.Name
		}
		return true
	})
}
