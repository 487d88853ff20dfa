// Package engine assembles what grades a submission for the record: the checks,
// the model solutions as their oracle, the builder and the sandbox.
package engine

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"sync"
	"time"

	"hanoikit"
	"hanoikit/grader"
	"hanoikit/grader/build"
	"hanoikit/grader/catalog"
	"hanoikit/grader/course"
	"hanoikit/grader/result"
	"hanoikit/grader/source"
	"hanoikit/internal/oracle"
	"hanoikit/internal/sandbox"
	"hanoikit/internal/store"
)

// Options configure an Engine.
type Options struct {
	Course  *course.Course
	Seed    int64
	Sandbox sandbox.Kind
	Budget  time.Duration // see grader.Options
	Notify  func(string)  // is told of a fall back to another sandbox
}

// An Engine grades submissions. It is safe for concurrent use, and must be closed.
// It needs no toolchain until it is first asked to grade.
type Engine struct {
	Options

	grader   *grader.Grader
	start    sync.Once
	startErr error
	builder  *build.Builder
	chosen   sandbox.Kind
}

// New returns an engine.
func New(o Options) *Engine {
	return &Engine{Options: o, grader: grader.New(o.Course.Exercises, grader.Options{Limits: o.Course.Limits, Oracle: oracle.New(), Seed: o.Seed, Budget: o.Budget})}
}

// Grade builds a submission's files, and runs every check on them. An error means that nothing can
// be graded.
func (e *Engine) Grade(ctx context.Context, files source.Files) (store.Record, error) {
	e.start.Do(func() {
		go e.grader.Prepare() // while the toolchain starts, on one processor
		options := build.Options{Kit: hanoikit.Source, Exercises: catalog.Exercises(), Salvage: e.Course.Salvage, Limits: e.Course.Limits}
		e.builder, e.chosen, e.startErr = sandbox.Open(ctx, e.Sandbox, options, e.Course.Limits.Memory, e.Notify)
	})
	if e.startErr != nil {
		return store.Record{}, e.startErr
	}
	record := store.Record{Provenance: result.Provenance{Hash: files.Hash(), Version: Version(), Seed: &e.Seed, Go: e.builder.GoVersion(), Sandbox: string(e.chosen)}}
	built, err := e.builder.Build(ctx, files)
	if err != nil {
		built = build.Failed(err)
	}
	record.Checks, record.Notes, record.Repairs = e.grader.Grade(ctx, built.Program), built.Notes, built.Repairs
	return record, errors.Join(built.Close(), ctx.Err())
}

// Close removes the engine's files.
func (e *Engine) Close() error {
	if e.builder == nil {
		return nil
	}
	return e.builder.Close()
}

// Version identifies the source of the checks, the model solutions and the sandboxes.
var Version = sync.OnceValue(func() string {
	files := source.Files{}
	for _, folder := range []string{"puzzle", "grader", "reference", "internal/oracle", "internal/sandbox"} {
		_ = fs.WalkDir(hanoikit.Source, folder, func(name string, entry fs.DirEntry, err error) error { // it is embedded
			if err == nil && !entry.IsDir() && !strings.HasSuffix(name, "_test.go") {
				files[name], err = fs.ReadFile(hanoikit.Source, name)
			}
			return err
		})
	}
	return files.Hash()[:12]
})

// LoadCourse reads a course file, and tries its scripts on the model solutions, so
// that a slip in one is found before it can cost a class its points.
func LoadCourse(ctx context.Context, path string) (*course.Course, error) {
	c, err := course.Load(path)
	if err != nil {
		return nil, err
	}
	session := grader.New(c.Exercises, grader.Options{}).Begin(oracle.Program())
	defer session.Close()
	for _, check := range c.OwnScripts() {
		if outcome := session.Run(ctx, check); outcome.Status != result.Pass {
			why := outcome.Words()
			if outcome.Answer != "" {
				why += "\nThe model solution returns " + outcome.Answer
			}
			return nil, fmt.Errorf("%s: the model solution does not pass the script of %s, so mend the script: %s", path, check.ID, why)
		}
	}
	return c, nil
}
