// Mutate tests the checks: it makes small mechanical changes to the model solutions,
// and grades each. Run it at the top of the kit; it takes minutes:
//
//	go run ./internal/mutate
//
// It fails if a mutant earns full marks and equivalent.txt does not say why.
package main

import (
	"context"
	_ "embed"
	"fmt"
	"log"
	"maps"
	"os"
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
	stillborn fate = iota // it does not compile
	killed
	survived
)

func main() {
	sandbox.Main()
	log.SetFlags(0)
	if err := run(context.Background(), strings.Join(os.Args[1:], " ")); err != nil {
		log.Fatal(err)
	}
}

// run tries the mutants whose names hold only.
func run(ctx context.Context, only string) error {
	model, err := oracle.Sources(hanoikit.Source)
	if err != nil {
		return err
	}
	limits := grader.DefaultLimits
	builder, _, err := sandbox.Open(ctx, sandbox.Auto, build.Options{Kit: hanoikit.Source, Exercises: catalog.Exercises()}, limits.Memory, func(why string) { log.Print(why) })
	if err != nil {
		return err
	}
	defer func() { _ = builder.Close() }()
	g := grader.New(catalog.Exercises(), grader.Options{Limits: limits, Oracle: oracle.New(), Seed: 1})

	all := slices.DeleteFunc(mutants(model), func(m mutant) bool { return !strings.Contains(m.name, only) })
	fates, errs := make([]fate, len(all)), make([]error, len(all))
	slots := make(chan struct{}, runtime.GOMAXPROCS(0))
	var group sync.WaitGroup
	for i, m := range all {
		slots <- struct{}{}
		group.Go(func() {
			defer func() { <-slots }()
			files := maps.Clone(model.Of(m.exercise))
			files[m.file] = m.text
			fates[i], errs[i] = try(ctx, builder, g, m.exercise, files)
		})
	}
	group.Wait()

	counts, unexplained, explained := map[fate]int{}, 0, map[string]bool{}
	for name := range strings.SplitSeq(equivalent, "\n") {
		if name != "" && !strings.HasPrefix(name, "#") && strings.Contains(name, only) {
			explained[name] = true
		}
	}
	for i, m := range all {
		if errs[i] != nil {
			return fmt.Errorf("%s: %w", m.name, errs[i])
		}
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
		return stillborn, err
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
			return stillborn, fmt.Errorf("%s: %s", check.ID, outcome.Message)
		case outcome.Kind == string(grader.Unbuilt):
			return stillborn, nil
		case outcome.Status != result.Pass:
			return killed, nil
		}
	}
	return survived, nil
}
