// Package generate works out the files of a course that are derived from others: the
// stubs, the recorded answers and the handouts' tables.
package generate

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hanoikit/grader"
	"hanoikit/grader/course"
	"hanoikit/grader/source"
	"hanoikit/internal/author/handout"
	"hanoikit/internal/author/stub"
	"hanoikit/internal/machinery/oracle"
)

// Files returns the derived files of a course, or names all that the course lacks.
func Files(ctx context.Context, kit grader.Kit) (source.Files, error) {
	whole := kit.Complete()
	if len(whole.Exercises) == 0 {
		return nil, errors.New("the course has no exercise: list one in grader/catalog")
	}
	problems := []error{declaresErrors(kit)}
	for i, exercise := range whole.Exercises {
		if slices.Index(whole.Names(), exercise.Name) != i {
			problems = append(problems, fmt.Errorf("there are two exercises called %s", exercise.Name))
		}
		problems = append(problems, complete(kit, exercise))
	}
	for _, check := range kit.Hidden {
		if !slices.Contains(whole.Names(), check.Exercise()) {
			problems = append(problems, fmt.Errorf("the hidden check %s names no exercise", check.ID))
		}
	}
	if err := errors.Join(problems...); err != nil {
		return nil, err
	}
	files, err := stub.Files(kit.Source, whole.Exercises)
	if err != nil {
		return nil, err
	}
	for _, exercise := range whole.Exercises {
		digests, err := oracle.Digests(ctx, kit, exercise)
		if err != nil {
			return nil, err
		}
		files["grader/catalog/digests/"+exercise.Name+".txt"] = []byte(digests)
	}
	pages, err := handout.Pages(kit.Source)
	if err != nil {
		return nil, err
	}
	maps.Copy(files, pages)
	return files, handout.Fill(files, course.New(kit.Course))
}

// Write writes those of the files below dir that have changed. With check it writes
// nothing, and fails if any has.
func Write(dir string, files source.Files, check bool) error {
	stale := maps.Clone(files)
	maps.DeleteFunc(stale, func(name string, content []byte) bool {
		old, err := os.ReadFile(filepath.Join(dir, filepath.FromSlash(name)))
		return err == nil && bytes.Equal(old, content)
	})
	if check && len(stale) > 0 {
		return fmt.Errorf("these are stale, so run go generate ./...: %s", strings.Join(stale.Paths(), ", "))
	}
	return stale.Write(dir)
}
