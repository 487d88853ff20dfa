// Package mutate tests a course's checks, by grading small mechanical changes to its
// model solutions. It tests the salvage too, by grading slips in typing.
package mutate

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"runtime"
	"slices"
	"strings"
	"sync"

	"hanoikit/grader"
	"hanoikit/grader/build"
	"hanoikit/grader/plain"
	"hanoikit/grader/result"
	"hanoikit/grader/source"
	"hanoikit/internal/machinery/oracle"
	"hanoikit/internal/machinery/sandbox"
)

// equivalentFile names each mutant that is still right, under a line that says why.
const equivalentFile = "reference/equivalent.txt"

type fate int

const (
	uncompiled fate = iota
	killed
	survived
)

// A Job is one run over a course.
type Job struct {
	Kit grader.Kit
	// Only, if set, limits the mutants to those whose names hold it.
	Only string
	// Slips, if set, is how many slips to try instead, in the model solution and each of Others.
	Slips  int
	Seed   uint64
	Others []Solution
	Notify func(string)
}

// A Solution is a right one, which Over makes from the model's files.
type Solution struct {
	Name string
	Over func(model source.Files) source.Files
	// SmallOnly leaves out the /large checks, which a search loses anyway, and slowly.
	SmallOnly bool
}

// Run prints what it finds. It fails if a mutant earns full marks with no reason given, if
// too many slips cost more than a panic in the same function would, or if the grader fails.
func (j Job) Run(ctx context.Context) error {
	model, err := oracle.Sources(j.Kit)
	if err != nil {
		return err
	}
	options := build.Options{Kit: j.Kit.Source, Exercises: j.Kit.Complete().Exercises, Salvage: j.Slips > 0}
	builder, _, err := sandbox.Open(ctx, sandbox.Auto, options, grader.DefaultLimits.Memory, j.Notify)
	if err != nil {
		return err
	}
	defer func() { _ = builder.Close() }()
	if j.Slips > 0 {
		return j.trySlips(ctx, builder, model)
	}
	equivalent, _ := fs.ReadFile(j.Kit.Source, equivalentFile) // there need be none
	return tryMutants(ctx, builder, j.grader(false), model, j.Only, plain.Lines(string(equivalent)))
}

func (j Job) grader(smallOnly bool) *grader.Grader {
	exercises := j.Kit.Complete().Exercises
	for i := range exercises {
		exercises[i].Checks = slices.DeleteFunc(slices.Clone(exercises[i].Checks), func(check grader.Check) bool { return smallOnly && check.Large() })
	}
	return grader.New(exercises, oracle.Options(j.Kit, grader.DefaultLimits, 1))
}

// inParallel does n jobs on all processors.
func inParallel(n int, job func(int) error) error {
	errs, slots := make([]error, n), make(chan struct{}, runtime.GOMAXPROCS(0))
	var group sync.WaitGroup
	for i := range n {
		slots <- struct{}{}
		group.Go(func() {
			defer func() { <-slots }()
			errs[i] = job(i)
		})
	}
	group.Wait()
	return errors.Join(errs...)
}

// tryMutants tries the mutants whose names hold only.
func tryMutants(ctx context.Context, builder *build.Builder, g *grader.Grader, model source.Files, only, equivalent string) error {
	all := slices.DeleteFunc(mutants(model), func(m mutant) bool { return !strings.Contains(m.name, only) })
	fates := make([]fate, len(all))
	err := inParallel(len(all), func(i int) (err error) {
		files := model.Of(all[i].exercise)
		files[all[i].file] = all[i].text
		if fates[i], err = try(ctx, builder, g, all[i].exercise, files); err != nil {
			return fmt.Errorf("%s: %w", all[i].name, err)
		}
		return nil
	})
	if err != nil {
		return err
	}

	counts, unexplained, explained := map[fate]int{}, 0, map[string]bool{}
	for name := range strings.SplitSeq(equivalent, "\n") {
		if name != "" && !strings.HasPrefix(name, "#") && strings.Contains(name, only) {
			explained[name] = true
		}
	}
	for i, m := range all {
		counts[fates[i]]++
		if fates[i] == survived && !explained[m.name] {
			unexplained++
			fmt.Println("survived:", m.name)
		} else if fates[i] == survived {
			delete(explained, m.name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(explained)) {
		unexplained++
		fmt.Println("listed as equivalent, but is no survivor:", name)
	}
	fmt.Printf("%d mutants compile: %d lose points, %d survive\n", counts[killed]+counts[survived], counts[killed], counts[survived])
	if unexplained > 0 {
		return fmt.Errorf("%d are not accounted for: strengthen a check, or say in %s why each is right", unexplained, equivalentFile)
	}
	return nil
}

// try runs an exercise's checks on a mutant, up to the first that it fails.
func try(ctx context.Context, builder *build.Builder, g *grader.Grader, exercise string, files source.Files) (fate, error) {
	built, err := builder.Build(ctx, files)
	if err != nil {
		return uncompiled, err
	}
	defer func() { _ = built.Close() }()
	session := g.Begin(built.Program)
	defer session.Close()
	for _, check := range grader.Checks(g.Exercises) {
		if check.Exercise() != exercise {
			continue
		}
		switch outcome := session.Run(ctx, check); {
		case outcome.Status == result.Error:
			return uncompiled, fmt.Errorf("%s: %s", check.ID, outcome.Message)
		case outcome.Kind == string(grader.Unbuilt):
			return uncompiled, nil
		case outcome.Status != result.Pass:
			return killed, nil
		}
	}
	return survived, nil
}
