package instructor

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"hanoikit/grader/course"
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
				return updateStarter(args[0], s, c)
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

func updateStarter(dir string, s *shared, c *course.Course) error {
	if s.course != "" && within(dir, s.course) && !bytes.HasPrefix(c.Files[course.FileName], []byte(course.PublicHeading)) {
		return fmt.Errorf("%s is inside the starter, where students could read it and an update would replace it: keep it and its scripts in another folder", s.course)
	}
	changed, unasked, err := starter.Update(dir, s.kit, c)
	if err != nil {
		return err
	}
	fmt.Printf("Updated %s in %s. All work that was there is as it was.\n", plain.Count(len(changed), "file"), plain.Line(dir))
	if len(unasked) > 0 {
		fmt.Printf("answers.md has work in it, so it lacks the new text of %s: copy that from %s.\n", strings.Join(unasked, ", "), course.FileName)
	}
	return nil
}
