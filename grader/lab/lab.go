// Package lab is what the student's command does: score, watch, try, hint, why and submit. [Main] is the command.
package lab

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	"hanoikit/grader"
	"hanoikit/grader/build"
	"hanoikit/grader/course"
	"hanoikit/grader/plain"
	"hanoikit/grader/source"
)

// A Lab is a student's checkout.
type Lab struct {
	Root   string // holds the kit's packages and course.toml
	Work   string // holds the exercises; usually Root
	Course *course.Course

	builder *build.Builder // if set, it serves every build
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

func (l *Lab) newBuilder(ctx context.Context, flags ...string) (*build.Builder, error) {
	return build.New(ctx, build.Options{Kit: os.DirFS(l.Root), Exercises: l.Course.Whole.Exercises, Salvage: l.Course.Salvage, Limits: l.Course.Limits,
		Target: build.Target{Flags: flags}})
}

// build builds the student's code with no sandbox: it is their own.
func (l *Lab) build(ctx context.Context, builder *build.Builder) (*build.Build, error) {
	files, err := l.files()
	if err != nil {
		return nil, err
	}
	built, err := builder.Build(ctx, files)
	if err != nil {
		return build.Failed(err), nil
	}
	return built, nil
}

func (l *Lab) withBuild(ctx context.Context, use func(*build.Build)) (err error) {
	builder := l.builder
	if builder == nil {
		if builder, err = l.newBuilder(ctx); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, builder.Close()) }()
	}
	built, err := l.build(ctx, builder)
	if err != nil {
		return err
	}
	use(built)
	return errors.Join(built.Close(), ctx.Err())
}
