package intake

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"strings"

	"hanoikit/grader/plain"
	"hanoikit/grader/source"
	"hanoikit/internal/instructor/answers"
)

// Lay lays a later hand-in over this one, whose time and all else that the later lacks stay.
func (h *Handin) Lay(later Handin) { h.layers = append(slices.Clip(h.layers), later) }

// addLayers replaces each exercise on which a later hand-in has work, and each text that it has.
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
		for _, text := range later.Texts {
			work.Texts = slices.DeleteFunc(work.Texts, func(old answers.File) bool { return strings.EqualFold(old.Name, text.Name) })
		}
		later.absorb(work.Writings)
		work.Writings = Writings{append(later.Texts, work.Texts...), later.Attachments, slices.Concat(work.Gaps, later.Gaps)}
		for _, text := range later.Texts {
			taken = append(taken, plain.Line(text.Name))
		}
		work.Notes = append(work.Notes, "Taken from "+from+", in place of what was handed in: "+cmp.Or(strings.Join(taken, ", "), "no code and no text")+".")
		work.Doubts = append(work.Doubts, later.Doubts...)
	}
	return nil
}

// layCode returns the exercises that it replaced. Files with no Solution among them are
// only a part of their exercise, and replace just their namesakes.
func layCode(work *Work, later source.Files, exercises []string) (taken []string) {
	files, stubs := source.Files{}, unworked(later, exercises)
	maps.Copy(files, work.Files)
	for _, exercise := range exercises {
		if slices.Contains(stubs, exercise) {
			continue
		}
		taken = append(taken, exercise)
		if slices.ContainsFunc(slices.Collect(maps.Values(later.Of(exercise))), func(text []byte) bool { return bytes.Contains(text, []byte("type Solution")) }) {
			maps.DeleteFunc(files, func(name string, _ []byte) bool { return source.FolderOf(name) == exercise })
		}
	}
	for name, text := range later {
		if !slices.Contains(stubs, source.FolderOf(name)) {
			files[name] = text
		}
	}
	work.Files = files
	return taken
}
