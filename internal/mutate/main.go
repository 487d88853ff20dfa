// Mutate is grade mutate for the Hanoi course, with its other right solutions for the slips:
//
//	go run ./internal/mutate [-slips N] [-seed N] [TEXT]
package main

import (
	"context"
	"flag"
	"log"
	"strings"

	"hanoikit/internal/author/mutate"
	"hanoikit/internal/machinery/sandbox"
	"hanoikit/reference"
	"hanoikit/reference/planted"
)

func main() {
	sandbox.Main()
	log.SetFlags(0)
	slips, seed := flag.Int("slips", 0, "try `N` slips in each right solution"), flag.Uint64("seed", 1, "of the slips")
	flag.Parse()
	job := mutate.Job{Kit: reference.Kit(), Only: strings.Join(flag.Args(), " "), Slips: *slips, Seed: *seed, Notify: func(why string) { log.Print(why) },
		Others: []mutate.Solution{{Name: "iterative", Over: planted.Iterative}, {Name: "searcher", Over: planted.Searcher, SmallOnly: true}}}
	if err := job.Run(context.Background()); err != nil {
		log.Fatal(err)
	}
}
