package why

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/types"
	"maps"
	"path"
	"slices"

	"hanoikit/grader/edits"
	"hanoikit/grader/internal/code"
	"hanoikit/grader/source"
)

// A candidate is an edit, and the function whose body it is in, if any.
type candidate struct {
	edits.Edit
	function *ast.FuncDecl
}

// A batch is candidates that are built together, since a build takes as long as fifty tries.
// Each function gains an edited copy of its body for each of its candidates, and a variable
// of the environment says which to run. An edit outside any function is a batch of its own.
type batch []candidate

const (
	chosenVariable = "HANOIKIT_EDIT"
	chooser        = "package %s\nimport (\"os\"; \"strconv\")\nvar chosenEdit_, _ = strconv.Atoi(os.Getenv(%q))\n"
)

// split returns batches of about so many bytes of code, which grow, so that the first answers come soon.
func split(candidates []candidate) (batches []batch) {
	const first, largest = 40 << 10, 160 << 10
	var current batch
	size, room := 0, first
	for _, c := range candidates {
		if c.function == nil {
			batches = append(batches, batch{c})
			continue
		}
		if current, size = append(current, c), size+int(c.function.End()-c.function.Pos()); size > room {
			batches, current, size, room = append(batches, current), nil, 0, min(2*room, largest)
		}
	}
	if current != nil {
		batches = append(batches, current)
	}
	return batches
}

// A span is where one candidate's code is in the files of a batch.
type span struct {
	file       string
	start, end int
}

// files returns the code with the batch in it. Candidate i runs when the variable is i+1.
func (b batch) files(original source.Files, outline *source.Outline) (source.Files, []span) {
	files, spans := maps.Clone(original), make([]span, len(b))
	if b[0].function == nil {
		files[b[0].File] = b[0].Apply(original[b[0].File])
		return files, []span{{b[0].File, 0, len(files[b[0].File])}}
	}
	for name, file := range outline.Files {
		text, copied := original[name], 0
		of := func(node ast.Node) []byte {
			return text[outline.Position(node.Pos()).Offset:outline.Position(node.End()).Offset]
		}
		var out bytes.Buffer
		for _, decl := range file.Decls {
			function, _ := decl.(*ast.FuncDecl)
			if function == nil || !slices.ContainsFunc(b, func(c candidate) bool { return c.function == function }) {
				continue
			}
			body := outline.Position(function.Body.Pos()).Offset
			out.Write(text[copied : body+1])
			out.WriteString("switch chosenEdit_ {\n")
			for i, c := range b {
				if c.function != function {
					continue
				}
				c.Start, c.End, spans[i] = c.Start-body, c.End-body, span{name, out.Len(), 0}
				if results := function.Type.Results; results.NumFields() > 0 {
					fmt.Fprintf(&out, "case %d: return func() %s %s()\n", i+1, of(results), c.Apply(of(function.Body)))
				} else {
					fmt.Fprintf(&out, "case %d: func() %s(); return\n", i+1, c.Apply(of(function.Body)))
				}
				spans[i].end = out.Len()
			}
			out.WriteString("}\n")
			copied = body + 1
			files[path.Dir(name)+"/chosen-edit.go"] = fmt.Appendf(nil, chooser, file.Name.Name, chosenVariable)
		}
		files[name] = append(out.Bytes(), text[copied:]...)
	}
	return files, spans
}

// sound returns the candidates that type-check, since one that does not would spoil the build.
func (b batch) sound(original source.Files, outline *source.Outline, others types.Importer) (kept batch) {
	files, spans := b.files(original, outline)
	edited := source.Parse(files)
	if edited.Malformed {
		if len(b) == 1 {
			return nil
		}
		return append(b[:len(b)/2].sound(original, outline, others), b[len(b)/2:].sound(original, outline, others)...)
	}
	spoilt := map[int]bool{}
	for _, pos := range code.ReadTyped(edited, others).Errors {
		at := edited.Position(pos)
		spoilt[slices.IndexFunc(spans, func(s span) bool { return s.file == at.Filename && s.start <= at.Offset && at.Offset < s.end })] = true
	}
	for i, c := range b {
		if !spoilt[i] {
			kept = append(kept, c)
		}
	}
	if len(kept) > 0 && len(kept) < len(b) { // some errors show only when there are no others
		return kept.sound(original, outline, others)
	}
	return kept
}
