package main

import (
	"fmt"
	"os"
	"strconv"

	"github.com/spf13/cobra"

	"hanoikit/internal/hanoi/graphs"
	"hanoikit/internal/instructor/cli"
)

func graphCommand() *cobra.Command {
	var (
		format, from, to string
		path, circuit    bool
	)
	cmd := &cobra.Command{
		Use:   "graph [hanoi|hanoing|clicks|rings] [SIZE]",
		Short: "Draw the graph of a puzzle",
		Long: fmt.Sprintf("Write the graph of a puzzle to standard output; by default, Hanoi's with 3 disks.\n"+
			"SIZE is at most %d, or %d for the rings.", graphs.MaxTriangle, graphs.MaxRings),
		Example: `  grade graph hanoi 4 --circuit > circuit.svg
  grade graph hanoi 3 --from :bc:a:: --to :a:bc:: > path.svg
  grade graph clicks 2 --format dot`,
		Args:      cli.Needs(0, 2, "a puzzle and a size"),
		ValidArgs: []string{"hanoi", "hanoing", "clicks", "rings"},
		RunE: func(_ *cobra.Command, args []string) error {
			name, size := "hanoi", 3
			for i, arg := range args {
				switch n, err := strconv.Atoi(arg); {
				case err == nil:
					size = n
				case i == 0:
					name = arg
				default:
					return fmt.Errorf("the size %q is not a number", arg)
				}
			}
			g, err := graphs.New(name, size)
			if err == nil && circuit {
				err = g.MarkCircuit()
			} else if err == nil && (path || from+to != "") {
				err = g.MarkPath(from, to)
			}
			if err != nil {
				return err
			}
			return g.Write(os.Stdout, format)
		},
	}
	cmd.Flags().StringVar(&format, "format", "svg", "svg, dot or json")
	cmd.Flags().BoolVar(&path, "path", false, "mark a shortest solution")
	cmd.Flags().StringVar(&from, "from", "", "mark a shortest path from this `STATE`")
	cmd.Flags().StringVar(&to, "to", "", "mark a shortest path to this `STATE`")
	cmd.Flags().BoolVar(&circuit, "circuit", false, "mark a Hamiltonian circuit of hanoi")
	for _, other := range []string{"path", "from", "to"} {
		cmd.MarkFlagsMutuallyExclusive("circuit", other)
	}
	cli.Complete(cmd, "format", "svg", "dot", "json")
	return cmd
}
