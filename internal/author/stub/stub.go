// Package stub writes the files that a student starts from. A stub's comments
// are those of its interface, so a task is written once.
package stub

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path"
	"regexp"
	"slices"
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

%[3]s

// Solution holds your answers. You may give it fields; its zero value is used.
type Solution struct{}
`

const test = `package %[1]s

import (
	"testing"

	"%[2]s/grader/gotest"
)

func TestChecks(t *testing.T) { gotest.Run[Solution](t, %[1]q) }

// These check one method each, as with: go test ./exercises/%[1]s -run %[3]s
`

const methodTest = `
func Test%s(t *testing.T) { gotest.Run[Solution](t, "%s.%s") }
`

// Files returns the stub and the test of each exercise. kit holds the package of the interfaces.
func Files(kit fs.FS, exercises []grader.Exercise) (source.Files, error) {
	files := source.Files{}
	for _, exercise := range exercises {
		name, interfaces := exercise.Name, exercise.Interface.PkgPath()
		declared, err := source.Read(kit, path.Base(interfaces))
		if err != nil {
			return nil, err
		}
		if files[source.Path(name, name+".go")], err = write(declared, exercise); err != nil {
			return nil, err
		}
		files[source.Path(name, name+"_test.go")] = tests(exercise)
	}
	return files, nil
}

func tests(exercise grader.Exercise) []byte {
	text := fmt.Appendf(nil, test, exercise.Name, path.Dir(exercise.Interface.PkgPath()), exercise.Tasks[0].Name)
	for _, task := range exercise.Tasks {
		name := task.Name
		if name == "Main" || name == "Checks" { // which are taken
			name += "Method"
		}
		text = fmt.Appendf(text, methodTest, name, exercise.Name, task.Name)
	}
	return text
}

func write(declared source.Files, exercise grader.Exercise) ([]byte, error) {
	name, api := exercise.Interface.Name(), path.Base(exercise.Interface.PkgPath())
	file, doc, methods, err := find(declared, name)
	if err != nil || file == nil {
		return nil, cmp.Or(err, fmt.Errorf("package %s has no interface %s with a comment", api, name))
	}
	about, isDefined := strings.CutPrefix(comment(doc, api), "// "+name+" is ")
	if !isDefined {
		about = api + "." + name + ".\n//\n" + about
	}
	body, signatures := "", ""
	for _, method := range methods {
		if method.Doc == nil || method.Names == nil {
			return nil, fmt.Errorf("%s: every method needs to be written out, with a comment, which is the text of its task", exercise.Interface)
		}
		qualify(method.Type, api)
		signature := strings.TrimPrefix(types.ExprString(method.Type), "func")
		signatures += signature
		body += fmt.Sprintf("\n%sfunc (%s Solution) %s%s {\n\tpanic(%s.ErrTODO)\n}\n", comment(method.Doc, api), receiver(method.Type), method.Names[0], signature, api)
	}
	if slices.ContainsFunc(exercise.Checks, func(check grader.Check) bool { _, ok := check.Trial.(grader.Sequence); return ok }) {
		body = strings.ReplaceAll(body, " Solution) ", " *Solution) ") // or no method could change it
	}
	imports := fmt.Sprintf("import %q", exercise.Interface.PkgPath())
	for _, spec := range file.Imports {
		if strings.Contains(signatures, path.Base(strings.Trim(spec.Path.Value, `"`))+".") {
			imports = "import " + spec.Path.Value + "\n" + imports
		}
	}
	return format.Source([]byte(fmt.Sprintf(header, exercise.Name, strings.TrimSpace(about), imports) + body))
}

// receiver returns a name for a method's receiver that none of its parameters has.
func receiver(signature ast.Expr) string {
	for node := range ast.Preorder(signature) {
		if ident, ok := node.(*ast.Ident); ok && ident.Name == "s" {
			return "solution"
		}
	}
	return "s"
}

// find returns the file that declares an interface, or nil.
func find(declared source.Files, name string) (*ast.File, *ast.CommentGroup, []*ast.Field, error) {
	for _, at := range declared.Paths() {
		file, err := parser.ParseFile(token.NewFileSet(), at, declared[at], parser.ParseComments)
		if err != nil {
			return nil, nil, nil, err
		}
		for _, decl := range file.Decls {
			group, ok := decl.(*ast.GenDecl)
			if !ok || group.Tok != token.TYPE {
				continue
			}
			for _, spec := range group.Specs {
				spec, _ := spec.(*ast.TypeSpec)
				if methods, ok := spec.Type.(*ast.InterfaceType); ok && spec.Name.Name == name && cmp.Or(spec.Doc, group.Doc) != nil {
					return file, cmp.Or(spec.Doc, group.Doc), methods.Methods.List, nil
				}
			}
		}
	}
	return nil, nil, nil, nil
}

// errorName is one of the course's errors in a comment, unless it is in an example.
var errorName = regexp.MustCompile(`([^=] )(Err[A-Z]\w*)`)

func comment(group *ast.CommentGroup, api string) (text string) {
	for _, line := range group.List {
		text += errorName.ReplaceAllString(line.Text, "${1}"+api+".$2") + "\n"
	}
	return text
}

// qualify names the package of the interfaces before each of its types in a signature.
func qualify(node ast.Node, api string) {
	ast.Inspect(node, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.Field:
			qualify(node.Type, api)
			return false
		case *ast.SelectorExpr:
			return false
		case *ast.Ident:
			if node.IsExported() {
				node.Name = api + "." + node.Name
			}
		}
		return true
	})
}
