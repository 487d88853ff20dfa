// Lab is the student's command: it checks and calls their code, gives hints, opens the
// puzzles to play, and packs the work to hand in.
package main

import (
	"context"
	"flag"

	"hanoikit/grader/catalog"
	"hanoikit/grader/lab"
)

func main() {
	flags := flag.NewFlagSet("play", flag.ContinueOnError)
	mine, noOpen := flags.Bool("mine", false, ""), flags.Bool("no-open", false, "")
	lab.Main(catalog.Course(), lab.Command{
		Flags: flags,
		Help:  "play the puzzles in your browser; --mine plays by your own code,\nand --no-open only writes play.html",
		Run:   func(ctx context.Context, l *lab.Lab) (string, error) { return l.Play(ctx, *mine, !*noOpen) },
	})
}
