package mutate

import (
	"fmt"
	"go/ast"
	"path"
	"strings"

	"hanoikit/grader/edits"
	"hanoikit/grader/plain"
	"hanoikit/grader/source"
)

// A mutant is one file of a model solution, with one change.
type mutant struct {
	name           string // the function, and its line as changed
	exercise, file string
	text           []byte
}

func mutants(files source.Files) (all []mutant) {
	outline := source.Parse(files)
	for _, file := range files.Paths() {
		for _, decl := range outline.Files[file].Decls {
			function, ok := decl.(*ast.FuncDecl)
			if !ok || function.Body == nil {
				continue
			}
			named, exercise := map[string]bool{}, path.Base(path.Dir(file))
			for _, edit := range edits.In(function.Body, outline, files, nil, nil) {
				if !edit.Basic {
					continue
				}
				name := fmt.Sprintf("%s.%s: %s", exercise, function.Name.Name, describe(edit, string(files[file])))
				for named[name] {
					name += " (again)"
				}
				named[name], all = true, append(all, mutant{name, exercise, file, edit.Apply(files[file])})
			}
		}
	}
	return all
}

// describe returns the line as an edit leaves it, or what the edit drops.
func describe(edit edits.Edit, text string) string {
	rest, _, _ := strings.Cut(text[edit.End:], "\n")
	line := text[strings.LastIndex(text[:edit.Start], "\n")+1:edit.Start] + edit.With + rest
	if edit.With == "" {
		line = "drop " + text[edit.Start:edit.End]
	}
	return plain.Cut(strings.Join(strings.Fields(line), " "), 140)
}
