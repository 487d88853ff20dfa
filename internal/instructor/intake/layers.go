package intake

import (
	"cmp"
	"go/ast"
	"maps"
	"slices"
	"strings"

	"hanoikit/grader/plain"
	"hanoikit/grader/source"
)

// Lay lays a later hand-in over this one, whose time and all else that the later lacks stay.
func (h *Handin) Lay(later Handin) { h.layers = append(slices.Clip(h.layers), later) }

// addLayers replaces whatever code and answers a later hand-in has.
func (h Handin) addLayers(work *Work) error {
	for _, layer := range h.layers {
		later, err := layer.Read()
		if err != nil {
			return err
		}
		from := plain.Line(layer.from)
		if later.Problem != "" && !strings.HasPrefix(later.Problem, noCode) {
			work.Problem = "In " + from + ": " + later.Problem
			return nil
		}
		taken := layCode(work, later.Files, h.exercises)
		if work.Problem != "" && len(taken) > 0 {
			work.Doubts, work.Problem = append(work.Doubts, "Only the work in "+from+" was graded. Of the first hand-in: "+work.Problem), ""
		}
		for i, text := range later.Texts {
			later.Texts[i].Replaces, taken = true, append(taken, "any answers in "+plain.Line(text.Name))
		}
		later.absorb(work.Writings)
		work.Writings = Writings{append(work.Texts, later.Texts...), later.Attachments, slices.Concat(work.Gaps, later.Gaps)}
		work.Notes = append(work.Notes, "Taken from "+from+", in place of what was handed in: "+cmp.Or(strings.Join(taken, ", "), "no code and no text")+".")
		work.Doubts = append(work.Doubts, later.Doubts...)
	}
	return nil
}

// layCode returns the exercises that it changed. An earlier file stays, unless a later one has
// its name, or declares something that it does.
func layCode(work *Work, later source.Files, exercises []string) (taken []string) {
	files, stubs := source.Files{}, unworked(later, exercises)
	maps.Copy(files, work.Files)
	for _, exercise := range exercises {
		if slices.Contains(stubs, exercise) {
			continue
		}
		taken = append(taken, exercise)
		names := declared(later.Of(exercise))
		maps.DeleteFunc(files, func(name string, text []byte) bool {
			return slices.ContainsFunc(declared(source.Files{name: text}), func(own string) bool { return slices.Contains(names, own) })
		})
	}
	for name, text := range later {
		if !slices.Contains(stubs, source.FolderOf(name)) {
			files[name] = text
		}
	}
	work.Files = files
	return taken
}

// declared returns the names at the top level of some files, each with its folder and any receiver.
func declared(files source.Files) (names []string) {
	for file, syntax := range source.Parse(files).Files {
		for _, decl := range syntax.Decls {
			owner := source.FolderOf(file) + "."
			if function, ok := decl.(*ast.FuncDecl); ok {
				owner += source.Receiver(function) + "."
			}
			for _, name := range source.Declared(decl) {
				if name != "_" && name != "init" {
					names = append(names, owner+name)
				}
			}
		}
	}
	return names
}
