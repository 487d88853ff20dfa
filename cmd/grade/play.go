package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"hanoikit/grader/play"
	"hanoikit/internal/hanoi/solve"
	"hanoikit/internal/instructor/cli"
)

func playCommand() *cobra.Command {
	var (
		out    string
		noOpen bool
	)
	cmd := &cobra.Command{
		Use:     "play",
		Short:   "Play the puzzles in the browser, with solutions on request",
		Example: "  grade play\n  grade play --out lecture.html --no-open",
		Args:    cli.Needs(0, 0, "no arguments"),
		RunE: func(*cobra.Command, []string) error {
			game := play.New()
			game.Solve(solve.FirstMove)
			said, err := game.Show(out, !noOpen)
			fmt.Print(said)
			return err
		},
	}
	cmd.Flags().StringVar(&out, "out", "play.html", "the `FILE` to write")
	cmd.Flags().BoolVar(&noOpen, "no-open", false, "write the page without opening it")
	return cmd
}
