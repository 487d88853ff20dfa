package mutate

import (
	"context"
	"fmt"
	"go/ast"
	"go/scanner"
	"go/token"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"hanoikit/grader"
	"hanoikit/grader/build"
	"hanoikit/grader/result"
	"hanoikit/grader/source"
)

// wantedShare is the percentage of slips that must cost no more than a panic would.
const wantedShare = 95

// A slip is a right solution with one token dropped or added.
type slip struct {
	name  string
	files source.Files
	// panicking is the solution with a panic in place of the body of the function that
	// holds the slip. Outside any function it is the solution itself: nothing may be lost.
	panicking source.Files
}

// strays are what gets typed by accident, besides another token of the same file.
var strays = []string{"(", ")", "{", "}", "[", "]", ",", ";", ".", ":", "=", `"`, "'", "`", "/*"}

type span struct{ start, end int }

func tokensOf(text []byte) (spans []span) {
	var s scanner.Scanner
	file := token.NewFileSet().AddFile("", -1, len(text))
	s.Init(file, text, nil, 0)
	for pos, kind, literal := s.Scan(); kind != token.EOF; pos, kind, literal = s.Scan() {
		if literal == "" {
			literal = kind.String()
		}
		if literal != "\n" {
			spans = append(spans, span{file.Offset(pos), file.Offset(pos) + len(literal)})
		}
	}
	return spans
}

// slipsOf returns n slips, at tokens that are drawn evenly from a whole solution.
func slipsOf(files source.Files, n int, random *rand.Rand) (slips []slip) {
	var owners []string
	var spans []span
	for _, file := range files.Paths() {
		for _, s := range tokensOf(files[file]) {
			owners, spans = append(owners, file), append(spans, s)
		}
	}
	outline := source.Parse(files)
	for range n {
		at, other := random.IntN(len(spans)), random.IntN(len(spans))
		file, hit, text := owners[at], spans[at], files[owners[at]]
		with, what := " ", "drop "+string(text[hit.start:hit.end])
		if random.IntN(2) == 0 {
			added := []string{strays[random.IntN(len(strays))], string(files[owners[other]][spans[other].start:spans[other].end])}[random.IntN(2)]
			with, what, hit.end = " "+added+" ", "add "+added, hit.start
		}
		line := 1 + strings.Count(string(text[:hit.start]), "\n")
		slips = append(slips, slip{fmt.Sprintf("%s:%d: %s", file, line, what), spliced(files, file, hit, with), withPanic(files, outline, file, hit.start)})
	}
	return slips
}

func spliced(files source.Files, file string, at span, with string) source.Files {
	changed := maps.Clone(files)
	changed[file] = slices.Concat(files[file][:at.start], []byte(with), files[file][at.end:])
	return changed
}

func withPanic(files source.Files, outline *source.Outline, file string, at int) source.Files {
	offset := func(pos token.Pos) int { return outline.Position(pos).Offset }
	for _, decl := range outline.Files[file].Decls {
		if function, ok := decl.(*ast.FuncDecl); ok && offset(function.Pos()) <= at && at < offset(function.End()) {
			body := offset(function.Body.Lbrace) + 1
			return spliced(files, file, span{body, body}, ` panic("slip"); `)
		}
	}
	return files
}

// trySlips grades slips in each right solution, and reports what they cost.
func (j Job) trySlips(ctx context.Context, builder *build.Builder, model source.Files) error {
	var mu sync.Mutex
	known := map[string]func() (int, error){} // scores, by the hash of the files
	score := func(g *grader.Grader, files source.Files) (int, error) {
		mu.Lock()
		once := known[files.Hash()]
		if once == nil {
			once = sync.OnceValues(func() (int, error) { return scoreOf(ctx, builder, g, files) })
			known[files.Hash()] = once
		}
		mu.Unlock()
		return once()
	}
	for _, right := range append([]Solution{{Name: "model", Over: maps.Clone[source.Files]}}, j.Others...) {
		files, g, n := right.Over(model), j.grader(right.SmallOnly), j.Slips
		full, err := score(g, files)
		if err != nil {
			return err
		}
		slips := slipsOf(files, n, rand.New(rand.NewPCG(j.Seed, 0)))
		costs, panics := make([]int, n), make([]int, n)
		err = inParallel(n, func(i int) error {
			got, err := score(g, slips[i].files)
			if err != nil {
				return fmt.Errorf("%s: %w", slips[i].name, err)
			}
			least, err := score(g, slips[i].panicking)
			costs[i], panics[i] = full-got, full-least
			return err
		})
		if err != nil {
			return err
		}
		if err := reportSlips(right.Name, slips, costs, panics); err != nil {
			return err
		}
	}
	return nil
}

func scoreOf(ctx context.Context, builder *build.Builder, g *grader.Grader, files source.Files) (int, error) {
	checks, _ := builder.Grade(ctx, g, files)
	s := result.Of("", checks, nil)
	if s.Score == nil {
		return 0, fmt.Errorf("the grader failed: %s", s.Notes[0])
	}
	return *s.Score, nil
}

func reportSlips(solution string, slips []slip, costs, panics []int) error {
	fair, cost, panicCost, n := 0, 0, 0, float64(len(slips))
	for i, s := range slips {
		if cost, panicCost = cost+costs[i], panicCost+panics[i]; costs[i] <= panics[i] {
			fair++
		} else {
			fmt.Printf("  %s costs %d, and a panic %d\n", s.name, costs[i], panics[i])
		}
	}
	fmt.Printf("%s: %.1f%% of %d slips cost no more than a panic. On average a slip costs %.1f points, and a panic %.1f.\n",
		solution, 100*float64(fair)/n, len(slips), float64(cost)/n, float64(panicCost)/n)
	if 100*fair < wantedShare*len(slips) {
		return fmt.Errorf("that is below %d%%", wantedShare)
	}
	return nil
}
