package instructor

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"hanoikit/grader"
	"hanoikit/grader/plain"
	"hanoikit/internal/author/generate"
	"hanoikit/internal/author/mutate"
	"hanoikit/internal/author/scaffold"
	"hanoikit/internal/instructor/cli"
)

// Check reports all that a course lacks, any check that its model solutions fail, and any
// generated file that is stale. dir is the top of the course. Call it from a test.
func Check(ctx context.Context, kit grader.Kit, dir string) error {
	files, err := generate.Files(ctx, kit)
	if err != nil {
		return err
	}
	return generate.Write(dir, files, true)
}

func newCommand() *cobra.Command {
	var update bool
	cmd := &cobra.Command{
		Use:     "new DIR",
		Short:   "Write a small course of your own, in a module named after DIR",
		Example: "  grade new ../cs101\n  grade new --update ../cs101",
		Args:    cli.Needs(1, 1, "the course's folder"),
		RunE: func(_ *cobra.Command, args []string) error {
			write, next := scaffold.New, "Wrote a course to %s. Go there, read README.md, and run: go generate ./...\n"
			if update {
				write, next = scaffold.Update, "Refreshed the engine of %s. Go there, and run: go mod tidy, then go generate ./...\n"
			}
			err := write(args[0])
			if err == nil {
				fmt.Printf(next, plain.Line(args[0]))
			}
			return err
		},
	}
	cmd.Flags().BoolVar(&update, "update", false, "replace the engine of the course in DIR with this one, and touch nothing else")
	return cmd
}

func generateCommand(s *shared) *cobra.Command {
	return &cobra.Command{
		Use:    "generate",
		Short:  "Write the course's stubs, recorded answers and tables; go generate runs this",
		Hidden: true,
		Args:   cli.Needs(0, 0, "no arguments"),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if _, err := os.Stat("grader/catalog"); err != nil {
				return errors.New("this is not the top of a course: go there, and run go generate ./... again")
			}
			files, err := generate.Files(cmd.Context(), s.kit)
			if err != nil {
				return err
			}
			return generate.Write(".", files, false)
		},
	}
}

func mutateCommand(s *shared) *cobra.Command {
	job := mutate.Job{Kit: s.kit, Notify: cli.Notify, Seed: 1}
	cmd := &cobra.Command{
		Use:   "mutate [TEXT]",
		Short: "Prove the checks: grade many small changes to the model solutions",
		Long: "Grade many small changes to the model solutions, or those whose names hold TEXT. It fails\n" +
			"if one earns full marks, unless reference/equivalent.txt lists it as right.",
		RunE: func(cmd *cobra.Command, args []string) error {
			job.Only = strings.Join(args, " ")
			return job.Run(cmd.Context())
		},
	}
	cmd.Flags().IntVar(&job.Slips, "slips", 0, "instead, drop or add one token `N` times, and report what that costs")
	return cmd
}
