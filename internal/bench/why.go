package main

import (
	"context"
	"fmt"
	"go/scanner"
	"go/token"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"hanoikit"
	"hanoikit/grader"
	"hanoikit/grader/build"
	"hanoikit/grader/catalog"
	"hanoikit/grader/course"
	"hanoikit/grader/lab"
	"hanoikit/grader/report"
	"hanoikit/grader/source"
	"hanoikit/reference/planted"
)

// A word is one token of a solution.
type word struct {
	file, text   string
	kind         token.Token
	offset, line int
}

func wordsOf(files source.Files) (words []word) {
	for _, name := range files.Paths() {
		var s scanner.Scanner
		file := token.NewFileSet().AddFile(name, -1, len(files[name]))
		s.Init(file, files[name], nil, 0)
		for pos, kind, text := s.Scan(); kind != token.EOF; pos, kind, text = s.Scan() {
			if text == "" {
				text = kind.String()
			}
			words = append(words, word{name, text, kind, file.Offset(pos), file.Line(pos)})
		}
	}
	return words
}

var confused = [][]string{{"<", "<=", ">", ">=", "==", "!="}, {"+", "-", "*", "/", "%"}, {"&&", "||"}, {"<<", ">>", "^", "&", "|"}, {"++", "--"},
	{"+=", "-=", "*=", "="}, {"break", "continue"}, {"true", "false"}, {"!", ""}}

// mistype returns what may be typed for a word: an operator of its sort, a number close
// by, or a word of its kind from the lines around. It knows nothing of the edits that lab why tries.
func mistype(words []word, at int, random *rand.Rand) string {
	const around = 40
	w := words[at]
	for _, sort := range confused {
		if slices.Contains(sort, w.text) {
			return sort[random.IntN(len(sort))]
		}
	}
	if n := 0; w.kind == token.INT {
		_, _ = fmt.Sscan(w.text, &n) // or else it is taken for 0
		return fmt.Sprint(max(n+[]int{-1, 1, -1, 1, 2}[random.IntN(5)], 0))
	}
	if other := words[max(0, min(len(words)-1, at-around+random.IntN(2*around)))]; w.kind.IsLiteral() && other.kind == w.kind {
		return other.text
	}
	return w.text
}

// why plants bugs of one token, and counts those whose line lab why names.
func (b bench) why() {
	ctx, random := context.Background(), rand.New(rand.NewPCG(b.seed, 0))
	builder, err := build.New(ctx, build.Options{Kit: hanoikit.Source, Exercises: catalog.Exercises()})
	check(err)
	defer func() { check(builder.Close()) }()
	for _, right := range append(planted.Rights(model()), planted.Right{Name: "searcher", Files: planted.Searcher(model())}) {
		words, named, seconds := wordsOf(right.Files), 0, []float64{}
		for len(seconds) < b.size {
			at := random.IntN(len(words))
			w, with, files := words[at], mistype(words, at, random), maps.Clone(right.Files)
			files[w.file] = slices.Concat(files[w.file][:w.offset], []byte(with), files[w.file][w.offset+len(w.text):])
			if with == w.text {
				continue
			}
			method := failing(ctx, builder, files, source.FolderOf(w.file), right.Name == "searcher")
			if method == "" {
				continue
			}
			l, said := &lab.Lab{Root: ".", Work: b.scratch(), Course: course.Default()}, ""
			check(files.Write(l.Work))
			seconds = append(seconds, timed(func() { said, err = l.Why(ctx, method) }))
			if check(err); strings.Contains(said, fmt.Sprintf("%s:%d ", w.file, w.line)) {
				named++
			} else {
				fmt.Printf("  missed in %s: %s:%d, %q for %q. %.90q\n", method, w.file, w.line, with, w.text, said)
			}
		}
		slices.Sort(seconds)
		fmt.Printf("lab why, %s: the right line for %d of %d bugs; median %.1f s, at most %.1f s\n", right.Name, named, b.size, seconds[b.size/2], seconds[b.size-1])
	}
}

// failing returns the method that lab names as next, or "" if the code does not compile, or passes.
func failing(ctx context.Context, builder *build.Builder, files source.Files, exercise string, smallOnly bool) string {
	built, err := builder.Build(ctx, files)
	check(err)
	defer func() { check(built.Close()) }()
	if len(built.Flawed)+len(built.Program.Unbuilt) > 0 {
		return ""
	}
	exercises, limits := catalog.Exercises(), grader.DefaultLimits
	for i := range exercises {
		exercises[i].Checks = slices.DeleteFunc(slices.Clone(exercises[i].Checks), func(c grader.Check) bool { return c.Exercise() != exercise || smallOnly && c.Large() })
	}
	if !smallOnly { // so that a loop is soon found
		limits.Small, limits.Large = time.Second, time.Second/2
	}
	next, _ := report.NextCheck(grader.New(exercises, grader.Options{Limits: limits}).Grade(ctx, built.Program))
	return next.Method
}
