package instructor

import (
	"cmp"
	"errors"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"hanoikit/grader/report"
	"hanoikit/grader/result"
	"hanoikit/grader/source"
	"hanoikit/internal/instructor/class"
	"hanoikit/internal/instructor/cli"
	"hanoikit/internal/instructor/intake"
	"hanoikit/internal/instructor/store"
	"hanoikit/internal/machinery/engine"
)

func checkCommand(s *shared) *cobra.Command {
	var (
		format string
		budget time.Duration
	)
	cmd := &cobra.Command{
		Use:   "check [PATH]",
		Short: "Show one submission's full feedback",
		Long:  "Show the full feedback on one submission: a folder, an archive or a Go file.\nAs text, it exits 1 below full marks.",
		Example: `  grade check grades/sources/1001
  grade check submission.zip --seed 7 --format json`,
		Args: cli.Needs(0, 1, "one submission"),
		RunE: func(cmd *cobra.Command, args []string) error {
			path := cmp.Or(strings.Join(args, ""), ".")
			if err := report.CheckFormat(format); err != nil {
				return err
			}
			handin, err := intake.One(path, s.kit.Course.Names())
			if err != nil {
				return err
			}
			c, err := s.loadCourse(cmd, path)
			if err != nil {
				return err
			}
			options := s.engineOptions(c)
			options.Budget = budget
			e := engine.New(options)
			e.Busy <- struct{}{}
			submission, _, err := class.Grade(handin, c, func(files source.Files) (store.Record, error) { return e.Grade(cmd.Context(), files) })
			if err = errors.Join(err, e.Close()); err != nil {
				return err
			}
			run := class.NewRun(e)
			run.Sandbox, run.Submissions = submission.Sandbox, []result.Submission{submission}
			switch err := report.Write(os.Stdout, format, run); {
			case err != nil:
				return err
			case submission.Status == result.Broken:
				return errors.New(submission.Notes[len(submission.Notes)-1])
			case format == "text" && !submission.Perfect():
				return cli.ExitCode(1)
			default:
				return nil
			}
		},
	}
	s.addGrading(cmd)
	cmd.Flags().StringVar(&format, "format", "text", "one of "+strings.Join(report.Formats, ", "))
	cmd.Flags().DurationVar(&budget, "budget", 0, "shorten time-outs so that all of them fit about this `TIME` by the clock")
	cli.Complete(cmd, "format", report.Formats...)
	return cmd
}
