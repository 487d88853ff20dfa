// Package lab is what the student's command does: score, hint and submit. [Main] is the command.
package lab

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	"hanoikit/grader"
	"hanoikit/grader/build"
	"hanoikit/grader/course"
	"hanoikit/grader/internal/code"
	"hanoikit/grader/plain"
	"hanoikit/grader/result"
	"hanoikit/grader/source"
)

// A Lab is a student's checkout.
type Lab struct {
	Root   string // holds the kit's packages and course.toml
	Work   string // holds the exercises; usually Root
	Course *course.Course
}

// OpenCourse finds the checkout of a course that holds the current folder.
func OpenCourse(whole grader.Course) (*Lab, error) {
	dir, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	for ; ; dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "grader", "catalog")); err == nil {
			set, err := course.New(whole).ReadFrom(dir)
			return &Lab{Root: dir, Work: dir, Course: set}, err
		}
		if dir == filepath.Dir(dir) {
			return nil, errors.New("this is not the assignment's folder: go to the one that holds go.mod and exercises")
		}
	}
}

// files returns the student's code, as UTF-8 however it was saved.
func (l *Lab) files() (source.Files, error) {
	if _, err := os.Stat(l.Work); err != nil {
		return nil, err
	}
	files, err := source.ReadWork(os.DirFS(l.Work), l.Course.Whole.Names())
	for name, content := range files {
		text, _ := plain.Decode(content)
		files[name] = []byte(plain.Lines(text))
	}
	return files, err
}

// withBuild hands use the student's code, built with no sandbox: it is their own.
func (l *Lab) withBuild(ctx context.Context, use func(*build.Build)) error {
	files, err := l.files()
	if err != nil {
		return err
	}
	builder, err := build.New(ctx, build.Options{Kit: os.DirFS(l.Root), Exercises: l.Course.Whole.Exercises, Salvage: l.Course.Salvage, Limits: l.Course.Limits})
	if err != nil {
		return err
	}
	built, err := builder.Build(ctx, files)
	if err != nil {
		built = build.Failed(err)
	}
	use(built)
	return errors.Join(builder.Close(), ctx.Err())
}

// Score runs every check on the public inputs.
func (l *Lab) Score(ctx context.Context) (result.Run, error) {
	run := result.Run{Format: result.Format, Title: l.Course.Title, Provisional: true}
	work, err := filepath.Abs(l.Work)
	if err != nil {
		return run, err
	}
	err = l.withBuild(ctx, func(built *build.Build) {
		outcomes := grader.New(l.Course.Exercises, grader.Options{Limits: l.Course.Limits}).Grade(ctx, built.Program)
		run.Submissions = []result.Submission{l.Course.Score(filepath.Base(work), outcomes, append(built.Notes, code.Warnings(built.Program.Sources)...), built.Repairs)}
	})
	return run, err
}
