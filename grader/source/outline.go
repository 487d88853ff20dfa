package source

import (
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"slices"
	"strings"
)

// An Outline is parsed files. It goes by names alone, without types, so it may
// take two methods of one name for the same.
type Outline struct {
	Positions *token.FileSet
	Files     map[string]*ast.File
	Malformed bool // whether any file has a syntax error
	// StartUp is the code that runs before any method: init functions, and the
	// declarations of global variables.
	StartUp []ast.Node

	functions, methods, variables map[string][]ast.Node
	packages                      map[string]bool // the names by which these files may refer to one another
}

// Parse outlines as much of the files as makes sense.
func Parse(files Files) *Outline {
	o := emptyOutline(token.NewFileSet())
	for _, name := range files.Paths() {
		file, err := parser.ParseFile(o.Positions, name, files[name], parser.SkipObjectResolution)
		o.Malformed = o.Malformed || err != nil
		o.addFile(name, file)
	}
	return o
}

func emptyOutline(positions *token.FileSet) *Outline {
	return &Outline{Positions: positions, Files: map[string]*ast.File{},
		functions: map[string][]ast.Node{}, methods: map[string][]ast.Node{}, variables: map[string][]ast.Node{}, packages: map[string]bool{}}
}

func (o *Outline) addFile(name string, file *ast.File) {
	o.Files[name], o.packages[file.Name.Name] = file, true
	for _, spec := range file.Imports {
		if spec.Name != nil && ImportedFolder(strings.Trim(spec.Path.Value, "\"`")) != "" {
			o.packages[spec.Name.Name] = true
		}
	}
	for _, decl := range file.Decls {
		for _, part := range Parts(decl) {
			o.add(decl, part)
		}
	}
}

func (o *Outline) add(decl ast.Decl, part ast.Node) {
	var named map[string][]ast.Node
	switch decl := decl.(type) {
	case *ast.FuncDecl:
		switch {
		case IsInit(decl):
			o.StartUp = append(o.StartUp, part)
			return
		case decl.Recv != nil:
			named = o.methods
		default:
			named = o.functions
		}
	case *ast.GenDecl:
		if decl.Tok != token.VAR {
			return
		}
		o.StartUp, named = append(o.StartUp, part), o.variables
	}
	for _, name := range Declared(part) {
		named[name] = append(named[name], part)
	}
}

// Position returns where something truly is, whatever //line comments say.
func (o *Outline) Position(pos token.Pos) token.Position { return o.Positions.PositionFor(pos, false) }

// Methods returns the methods of a name, of whatever type.
func (o *Outline) Methods(name string) []ast.Node { return o.methods[name] }

// Method returns where a method of Solution is declared, or the zero position.
func (o *Outline) Method(name string) token.Position {
	for _, body := range o.methods[name] {
		if function, ok := body.(*ast.FuncDecl); ok && Receiver(function) == "Solution" {
			return o.Position(function.Pos())
		}
	}
	return token.Position{}
}

// Within returns the outline of an exercise, and of the student's packages that it imports.
func (o *Outline) Within(exercise string) *Outline {
	within := emptyOutline(o.Positions)
	for folders, i := []string{exercise}, 0; i < len(folders); i++ {
		for _, name := range slices.Sorted(maps.Keys(o.Files)) {
			if FolderOf(name) != folders[i] {
				continue
			}
			within.addFile(name, o.Files[name])
			for _, spec := range o.Files[name].Imports {
				if own := ImportedFolder(strings.Trim(spec.Path.Value, "\"`")); own != "" && !slices.Contains(folders, own) {
					folders = append(folders, own)
				}
			}
		}
	}
	return within
}

// HasNoFields reports whether there is a type Solution, and each is a struct with no fields.
func (o *Outline) HasNoFields() (none bool) {
	for _, file := range o.Files {
		for _, decl := range file.Decls {
			group, _ := decl.(*ast.GenDecl)
			for i := 0; group != nil && i < len(group.Specs); i++ {
				if spec, ok := group.Specs[i].(*ast.TypeSpec); ok && spec.Name.Name == "Solution" {
					if fields, ok := spec.Type.(*ast.StructType); !ok || fields.Fields.NumFields() > 0 {
						return false
					}
					none = true
				}
			}
		}
	}
	return none
}
