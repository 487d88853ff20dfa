// Package engine assembles what grades a submission for the record: the checks,
// the model solutions as their oracle, the builder and the sandbox.
package engine

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"sync"
	"time"

	"hanoikit"
	"hanoikit/grader"
	"hanoikit/grader/build"
	"hanoikit/grader/course"
	"hanoikit/grader/result"
	"hanoikit/grader/source"
	"hanoikit/internal/author/module"
	"hanoikit/internal/instructor/store"
	"hanoikit/internal/machinery/oracle"
	"hanoikit/internal/machinery/sandbox"
)

// Options configure an Engine.
type Options struct {
	Kit     grader.Kit
	Course  *course.Course
	Seed    int64
	Sandbox sandbox.Kind
	Budget  time.Duration // see grader.Options
	Jobs    int           // processors to use
	Notify  func(string)  // is told of a fall back to another sandbox
}

// An Engine grades submissions. It is safe for concurrent use, and must be closed.
// It needs no toolchain until it is first asked to grade.
type Engine struct {
	Options
	Version string // see the function Version
	// Busy holds a token for each processor in use. Whoever calls Grade puts one in first.
	Busy chan struct{}

	grader   *grader.Grader
	start    sync.Once
	startErr error
	builder  *build.Builder
	chosen   sandbox.Kind
}

// New returns an engine.
func New(o Options) *Engine {
	options := oracle.Options(o.Kit, o.Course.Limits, o.Seed)
	busy := make(chan struct{}, max(o.Jobs, 1))
	if options.Budget = o.Budget; o.Budget == 0 { // a service with a budget has no memory to spare
		options.Busy = busy
	}
	return &Engine{Options: o, Busy: busy, Version: Version(o.Kit), grader: grader.New(o.Course.Exercises, options)}
}

// Grade builds a submission's files, and runs every check on them. An error means that nothing can
// be graded.
func (e *Engine) Grade(ctx context.Context, files source.Files) (store.Record, error) {
	e.start.Do(func() {
		go e.grader.Prepare() // while the toolchain starts, on one processor
		options := build.Options{Kit: e.Kit.Source, Exercises: e.Course.Whole.Exercises, Salvage: e.Course.Salvage, Limits: e.Course.Limits}
		const patience = 3 * time.Second
		slow := time.AfterFunc(patience, func() { e.Notify("preparing Go's standard library, which is slow only the first time") })
		defer slow.Stop()
		e.builder, e.chosen, e.startErr = sandbox.Open(ctx, e.Sandbox, options, e.Course.Limits.Memory, e.Notify)
	})
	if e.startErr != nil {
		return store.Record{}, e.startErr
	}
	record := store.Record{Provenance: result.Provenance{Hash: files.Hash(), Version: e.Version, Seed: &e.Seed, Go: e.builder.GoVersion(), Sandbox: string(e.chosen)}}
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
func Version(kit grader.Kit) string {
	files := source.Files{}
	add := func(prefix string, fsys fs.FS, folders ...string) {
		for _, folder := range folders {
			tree, _ := module.Tree(fsys, folder) // it is embedded
			for name, content := range tree {
				files[prefix+name] = content
			}
		}
	}
	add("", kit.Source, path.Base(kit.Course.Interfaces()), "grader", "reference")
	add(module.Folder+"/", hanoikit.Source, "grader", "internal/machinery")
	return files.Hash()[:12]
}

// LoadCourse reads a course file, and tries its scripts on the model solutions, so
// that a slip in one is found before it can cost a class its points.
func LoadCourse(ctx context.Context, kit grader.Kit, file string) (*course.Course, error) {
	c, err := course.New(kit.Complete()).Read(file)
	if err != nil {
		return nil, err
	}
	session := grader.New(c.Exercises, grader.Options{}).Begin(oracle.Program(kit))
	defer session.Close()
	for _, check := range c.OwnScripts() {
		if outcome := session.Run(ctx, check); outcome.Status != result.Pass {
			why := outcome.Words()
			if outcome.Answer != "" {
				why += "\nThe model solution returns " + outcome.Answer
			}
			return nil, fmt.Errorf("%s: the model solution does not pass the script of %s, so mend the script: %s", file, check.ID, why)
		}
	}
	return c, nil
}
