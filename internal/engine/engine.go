// Package engine assembles what grades a submission for the record: the checks,
// the model solutions as their oracle, the builder and the sandbox.
package engine

import (
	"context"

	"hanoikit"
	"hanoikit/grader"
	"hanoikit/grader/build"
	"hanoikit/grader/catalog"
	"hanoikit/grader/result"
	"hanoikit/grader/source"
	"hanoikit/internal/oracle"
	"hanoikit/internal/sandbox"
)

// An Engine grades submissions. It is safe for concurrent use, and must be closed.
type Engine struct {
	grader  *grader.Grader
	builder *build.Builder
}

// New returns an engine that draws its inputs from seed.
func New(ctx context.Context, seed int64, kind sandbox.Kind) (*Engine, error) {
	builder, _, err := sandbox.Open(ctx, kind, build.Options{Kit: hanoikit.Source, Exercises: catalog.Exercises(), Salvage: true}, 256<<20, func(s string) { println(s) })
	if err != nil {
		return nil, err
	}
	return &Engine{grader.New(catalog.Exercises(), grader.Options{Limits: grader.DefaultLimits, Oracle: oracle.New(), Seed: seed}), builder}, nil
}

// Grade runs every check on a submission's files.
func (e *Engine) Grade(ctx context.Context, files source.Files) ([]result.Check, []string) {
	return e.builder.Grade(ctx, e.grader, files)
}

// Close removes the engine's files.
func (e *Engine) Close() error { return e.builder.Close() }
