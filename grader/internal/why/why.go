// Package why looks for the lines of a student's code at which one small edit makes a
// method pass. It has only the checks to go by, and no model solution.
package why

import (
	"cmp"
	"context"
	"fmt"
	"go/ast"
	"go/importer"
	"go/token"
	"go/types"
	"runtime"
	"slices"
	"sync"
	"time"

	"hanoikit/grader"
	"hanoikit/grader/build"
	"hanoikit/grader/edits"
	"hanoikit/grader/host"
	"hanoikit/grader/internal/code"
	"hanoikit/grader/source"
)

const (
	mostLines = 3
	// firstPatience is the time for one call at first. Most edits are wrong at once, or loop.
	firstPatience = 40 * time.Millisecond
)

// A Search is one method's.
type Search struct {
	// Builder built Program, and must build without salvage if a batch is not to be mended.
	Builder *build.Builder
	Program *grader.Program
	Grader  *grader.Grader
	Checks  []grader.Check
	// Needs returns the declarations that the checks reach, nearest first.
	Needs func(*code.Index) []ast.Node

	failing  int           // the check that is tried first
	answered int           // how far the student's code gets in that
	patience time.Duration // and the time for a call that it needs to get there

	mu      sync.Mutex
	finding Finding
}

// A Finding is what a search found.
type Finding struct {
	// Lines are the likeliest first.
	Lines []Line
	// Tried counts the edits that compiled, and Finished says whether those were all.
	Tried    int
	Finished bool
}

// A Line is one at which an edit helps.
type Line struct {
	File   string
	Number int
	// StillSlow is set if the edited code is right, but does not get through the large inputs in time.
	StillSlow bool
	rarity    int
}

// Run tries edits until it has enough lines, or ctx ends. It returns false if the checks pass as it is.
func (s *Search) Run(ctx context.Context) (found Finding, fails bool) {
	if !s.findFailure(ctx) {
		return Finding{}, ctx.Err() != nil
	}
	files := s.Program.Sources
	outline, others := source.Parse(files), importer.ForCompiler(token.NewFileSet(), "gc", s.Builder.Exports)
	batches := split(s.candidates(outline, others))

	ctx, enough := context.WithCancel(ctx)
	defer enough()
	var workers sync.WaitGroup
	var typing sync.Mutex // the importer is for one at a time
	slots := make(chan struct{}, runtime.GOMAXPROCS(0))
	for _, b := range batches {
		if slots <- struct{}{}; ctx.Err() != nil {
			break
		}
		workers.Go(func() {
			defer func() { <-slots }()
			typing.Lock()
			b = b.sound(files, outline, others)
			typing.Unlock()
			if s.tryBatch(ctx, b, outline); len(s.lines()) >= mostLines {
				enough()
			}
		})
	}
	workers.Wait()
	s.finding.Finished = ctx.Err() == nil
	slices.SortStableFunc(s.finding.Lines, func(a, b Line) int { return cmp.Or(a.rarity-b.rarity, cmp.Compare(a.File, b.File), a.Number-b.Number) })
	s.finding.Lines = s.finding.Lines[:min(len(s.finding.Lines), mostLines)]
	return s.finding, true
}

func (s *Search) findFailure(ctx context.Context) bool {
	slices.SortStableFunc(s.Checks, func(a, b grader.Check) int { return cmp.Compare(fmt.Sprint(a.Large()), fmt.Sprint(b.Large())) })
	for i, check := range s.Checks {
		s.failing, s.patience = i, firstPatience
		var kind grader.Kind
		if kind, s.answered = s.screen(ctx, s.Program, check, &s.patience, -1); kind == grader.Kind(host.OutOfTime) {
			s.patience = max(s.patience/patienceFactor, firstPatience) // the last of it brought nothing
		}
		if kind != "" {
			return ctx.Err() == nil
		}
	}
	return false
}

func (s *Search) candidates(outline *source.Outline, others types.Importer) (all []candidate) {
	index := code.ReadTyped(outline, others)
	type change struct {
		file, with string
		start, end int
	}
	seen := map[change]bool{}
	for _, decl := range s.Needs(index) {
		within, function := decl, (*ast.FuncDecl)(nil)
		if declared, ok := decl.(*ast.FuncDecl); ok && declared.Body != nil {
			within, function = declared.Body, declared
			for _, edit := range edits.OfReceiver(declared, outline) {
				all = append(all, candidate{Edit: edit})
			}
		} else if _, isImport := decl.(*ast.ImportSpec); isImport || ok {
			continue
		}
		scope := index.Package(source.FolderOf(outline.Position(decl.Pos()).Filename)).Scope()
		for _, edit := range edits.In(within, outline, s.Program.Sources, &index.Info, scope) {
			if key := (change{edit.File, edit.With, edit.Start, edit.End}); !seen[key] {
				if seen[key] = true; function == nil {
					edit.Rarity++ // it takes a build of its own
				}
				all = append(all, candidate{edit, function})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b candidate) int { return a.Rarity - b.Rarity })
	return all
}

func (s *Search) lines() []Line {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.finding.Lines)
}

func (s *Search) tryBatch(ctx context.Context, b batch, outline *source.Outline) {
	if len(b) == 0 {
		return
	}
	files, _ := b.files(s.Program.Sources, outline)
	built, err := s.Builder.Build(ctx, files)
	if err != nil {
		return
	}
	defer func() { _ = built.Close() }() // the builder's own Close reports what is left
	launcher, fault := built.Program.Alone(ctx, s.Checks[0].Exercise())
	if _, unbuilt := built.Program.Unbuilt[s.Checks[0].Method()]; fault != nil || unbuilt {
		return
	}
	for i, c := range b {
		isThere := func(l Line) bool { return l.File == c.File && l.Number == c.Line }
		if ctx.Err() != nil || slices.ContainsFunc(s.lines(), isThere) {
			continue
		}
		chosen := *launcher
		chosen.Env = []string{fmt.Sprint(chosenVariable, "=", i+1)}
		passes, stillSlow := s.try(ctx, grader.Linked(&chosen, nil))
		s.mu.Lock()
		if s.finding.Tried++; passes && ctx.Err() == nil && !slices.ContainsFunc(s.finding.Lines, isThere) {
			s.finding.Lines = append(s.finding.Lines, Line{c.File, c.Line, stillSlow, c.Rarity})
		}
		s.mu.Unlock()
	}
}

// try reports whether a program passes the checks. If the student's fails on small inputs, no
// edit is expected to turn a search into something quicker as well.
func (s *Search) try(ctx context.Context, program *grader.Program) (passes, stillSlow bool) {
	patience := s.patience
	if kind, _ := s.screen(ctx, program, s.Checks[s.failing], &patience, s.answered); kind != "" {
		return false, false
	}
	for i, check := range s.Checks {
		isExcused := check.Large() && !s.Checks[s.failing].Large()
		var kind grader.Kind
		if isExcused {
			kind, _ = s.Grader.Screen(ctx, program, check, patienceFactor*firstPatience)
		} else if i != s.failing {
			kind, _ = s.screen(ctx, program, check, &patience, -1)
		}
		if isExcused && (kind == grader.Kind(host.OutOfTime) || kind == grader.Kind(host.OutOfMemory)) {
			stillSlow = true
		} else if kind != "" {
			return false, false
		}
	}
	return true, stillSlow
}

const patienceFactor = 5

// screen tries a check with more and more patience, for as long as that brings more answers than before.
func (s *Search) screen(ctx context.Context, program *grader.Program, check grader.Check, patience *time.Duration, before int) (kind grader.Kind, answered int) {
	for {
		kind, answered = s.Grader.Screen(ctx, program, check, *patience)
		if kind != grader.Kind(host.OutOfTime) || answered <= before {
			return kind, answered
		}
		before, *patience = answered, *patience*patienceFactor
	}
}
