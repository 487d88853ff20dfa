package instructor

import (
	"cmp"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"hanoikit/grader/plain"
	"hanoikit/grader/source"
	"hanoikit/internal/instructor/bundle"
	"hanoikit/internal/instructor/cli"
	"hanoikit/internal/machinery/sandbox"
)

func bundleCommand(s *shared) *cobra.Command {
	var out string
	cmd := &cobra.Command{
		Use:       "bundle gradescope|classroom50",
		Short:     "Write the zip that a hosted grader needs",
		Example:   "  grade bundle gradescope\n  grade bundle classroom50 --out autograder.zip",
		Args:      cli.Needs(1, 1, "gradescope or classroom50"),
		ValidArgs: []string{"gradescope", "classroom50"},
		RunE: func(cmd *cobra.Command, args []string) error {
			c, err := s.loadCourse(cmd, "")
			if err != nil {
				return err
			}
			var files source.Files
			var next string
			switch args[0] {
			case "gradescope":
				files, err = bundle.Gradescope(s.kit, c, s.seed, sandbox.Kind(s.sandbox))
				next = fmt.Sprintf("Upload it as the assignment's autograder. Keep it private: it holds the solutions, and the seed %d.", s.seed)
			case "classroom50":
				files, err = bundle.Classroom50(s.kit, c)
				next = `Unzip it into CLASSROOM/autograders/ASSIGNMENT/, and give the assignment the runtime {"go": "1.26"}.`
			default:
				err = fmt.Errorf("there is no bundle for %q: choose gradescope or classroom50", args[0])
			}
			if err != nil {
				return err
			}
			path := cmp.Or(out, args[0]+".zip")
			if info, err := os.Stat(path); err == nil && info.IsDir() {
				path += string(os.PathSeparator) + args[0] + ".zip"
			}
			archive, err := files.Zip()
			if err == nil {
				err = os.WriteFile(path, archive, 0o644)
			}
			if err == nil {
				fmt.Printf("Wrote %s.\n%s\n", plain.Line(path), next)
			}
			return err
		},
	}
	s.addGrading(cmd)
	cobra.CheckErr(cmd.Flags().MarkHidden("jobs"))
	cmd.Flags().StringVar(&out, "out", "", "the zip `FILE` to write (default: gradescope.zip or classroom50.zip)")
	return cmd
}
