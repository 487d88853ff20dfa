// Mutate tests the checks: it makes small mechanical changes to the model solutions,
// and grades each. Run it at the top of the kit; it takes minutes:
//
//	go run ./internal/mutate
//
// It fails if a mutant earns full marks and equivalent.txt does not say why.
//
// With -slips N it tests the salvage instead: it drops or adds one token, N times in
// each right solution. It fails if too many of those cost more than a panic in the
// same function would, or if any makes the grader fail.
package main

import (
	"context"
	_ "embed"
	"errors"
	"flag"
	"fmt"
	"log"
	"maps"
	"runtime"
	"slices"
	"strings"
	"sync"

	"hanoikit"
	"hanoikit/grader"
	"hanoikit/grader/build"
	"hanoikit/grader/catalog"
	"hanoikit/grader/result"
	"hanoikit/grader/source"
	"hanoikit/internal/oracle"
	"hanoikit/internal/sandbox"
)

// equivalent names each mutant that is still right, under a line that says why.
//
//go:embed equivalent.txt
var equivalent string

type fate int

const (
	uncompiled fate = iota
	killed
	survived
)

func main() {
	sandbox.Main()
	log.SetFlags(0)
	slips, seed := flag.Int("slips", 0, "try `N` slips in each right solution"), flag.Uint64("seed", 1, "of the slips")
	flag.Parse()
	if err := run(context.Background(), strings.Join(flag.Args(), " "), *slips, *seed); err != nil {
		log.Fatal(err)
	}
}

func newGrader(exercises []grader.Exercise) *grader.Grader {
	return grader.New(exercises, grader.Options{Limits: grader.DefaultLimits, Oracle: oracle.New(), Seed: 1})
}

func run(ctx context.Context, only string, slips int, seed uint64) error {
	model, err := oracle.Sources(hanoikit.Source)
	if err != nil {
		return err
	}
	options := build.Options{Kit: hanoikit.Source, Exercises: catalog.Exercises(), Salvage: slips > 0}
	builder, _, err := sandbox.Open(ctx, sandbox.Auto, options, grader.DefaultLimits.Memory, func(why string) { log.Print(why) })
	if err != nil {
		return err
	}
	defer func() { _ = builder.Close() }()
	if slips > 0 {
		return trySlips(ctx, builder, newGrader(catalog.Exercises()), model, slips, seed)
	}
	return tryMutants(ctx, builder, newGrader(catalog.Exercises()), model, only)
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
func tryMutants(ctx context.Context, builder *build.Builder, g *grader.Grader, model source.Files, only string) error {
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
		return fmt.Errorf("%d are not accounted for: strengthen a check, or say in equivalent.txt why each is right", unexplained)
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
