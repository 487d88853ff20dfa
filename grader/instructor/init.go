package instructor

import (
	"fmt"

	"github.com/spf13/cobra"

	"hanoikit/grader/plain"
	"hanoikit/internal/author/starter"
	"hanoikit/internal/instructor/cli"
)

func initCommand(s *shared) *cobra.Command {
	var update bool
	cmd := &cobra.Command{
		Use:     "init DIR",
		Short:   "Write the starter that students begin from",
		Long:    "Write the starter: stubs, checks, handouts and CI files, with no solutions.\nNothing that is in DIR already is overwritten, unless you give --update.",
		Example: "  grade init ../starter --course course.toml",
		Args:    cli.Needs(1, 1, "the folder to write"),
		RunE: func(cmd *cobra.Command, args []string) error {
			c, err := s.loadCourse(cmd, "")
			if err != nil {
				return err
			}
			if update {
				changed, err := starter.Update(args[0], s.kit, c)
				if err == nil {
					fmt.Printf("Updated %s in %s. The exercises and answers.md that were there are as they were.\n", plain.Count(len(changed), "file"), plain.Line(args[0]))
				}
				return err
			}
			files, err := starter.Files(s.kit, c)
			if err == nil {
				err = starter.Write(args[0], files)
			}
			if err == nil {
				fmt.Printf("Wrote the starter to %s. Try it there with: go run ./cmd/lab\nThen push it as a new repository for students to copy.\n", plain.Line(args[0]))
			}
			return err
		},
	}
	s.addCourse(cmd)
	cmd.Flags().BoolVar(&update, "update", false, "refresh the starter in DIR, and leave anyone's work alone")
	return cmd
}
