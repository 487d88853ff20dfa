package course

import (
	"errors"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"hanoikit/grader"
)

// Public returns the course as students may see it: without its hidden checks, and
// with a course.toml that names none of them.
func (c *Course) Public() (*Course, error) {
	public := *c
	public.Whole.Exercises, public.Exercises = withoutHidden(c.Whole.Exercises), withoutHidden(c.Exercises)
	known := map[string]bool{}
	for _, check := range slices.Concat(grader.Checks(public.Whole.Exercises), grader.Checks(public.Exercises), c.OwnScripts()) {
		known[check.ID], known[path.Dir(check.ID)], known[check.Exercise()] = true, true, true
	}
	isHidden := func(name string) bool {
		return !known[name] && slices.ContainsFunc(grader.Checks(c.Whole.Exercises), func(check grader.Check) bool {
			return check.ID == name || path.Dir(check.ID) == name
		})
	}

	var written struct {
		Off    []string
		Points map[string]float64
	}
	var document map[string]any
	if err := errors.Join(toml.Unmarshal(c.Files[FileName], &written), toml.Unmarshal(c.Files[FileName], &document)); err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(slices.AppendSeq(slices.Clip(written.Off), maps.Keys(written.Points)), isHidden) {
		return &public, nil
	}
	maps.DeleteFunc(document, func(key string, _ any) bool { return strings.EqualFold(key, "off") || strings.EqualFold(key, "points") })
	maps.DeleteFunc(written.Points, func(id string, _ float64) bool { return isHidden(id) })
	document["off"], document["points"] = slices.DeleteFunc(written.Off, isHidden), written.Points
	text, err := toml.Marshal(document)
	public.Files = maps.Clone(c.Files)
	public.Files[FileName] = text
	return &public, err
}

func withoutHidden(exercises []grader.Exercise) []grader.Exercise {
	exercises = slices.Clone(exercises)
	for i := range exercises {
		exercises[i].Checks = slices.DeleteFunc(slices.Clone(exercises[i].Checks), func(check grader.Check) bool { return check.Hidden })
	}
	return exercises
}
