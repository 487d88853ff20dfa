package instructor

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"hanoikit/grader"
	"hanoikit/grader/course"
	"hanoikit/internal/instructor/cli"
	"hanoikit/internal/machinery/engine"
	"hanoikit/internal/machinery/sandbox"
)

// shared holds the flags that several commands have.
type shared struct {
	kit     grader.Kit
	seed    int64
	jobs    int
	course  string
	sandbox string
	out     string
}

func rootCommand(kit grader.Kit, own []*cobra.Command) *cobra.Command {
	s := &shared{kit: kit}
	root := classCommand(s)
	root.Version, root.SilenceErrors, root.SilenceUsage = describeVersion(kit), true, true
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		if _, name, found := strings.Cut(err.Error(), "' in -"); found && cmd.Flags().Lookup(name) != nil {
			return fmt.Errorf("flags have two dashes: write --%s", name)
		}
		return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
	})
	root.AddCommand(checkCommand(s), initCommand(s), bundleCommand(s), exportCommand(s), mergeCommand(s), newCommand(), generateCommand(s), mutateCommand(s))
	root.AddCommand(own...)
	for _, cmd := range append(root.Commands(), root) {
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			if _, repeats := flag.Value.(pflag.SliceValue); !repeats {
				flag.Value = &once{Value: flag.Value}
			}
		})
	}
	return root
}

// once is a flag that refuses a second value, which would replace the first in silence.
type once struct {
	pflag.Value
	given *string
}

func (o *once) Set(value string) error {
	if o.given != nil && *o.given != value {
		return fmt.Errorf("it is given as %q too, and takes one value", *o.given)
	}
	o.given = &value
	return o.Value.Set(value)
}

func (s *shared) addCourse(cmd *cobra.Command) {
	cmd.Flags().StringVar(&s.course, "course", "", "the course `FILE` (default: course.toml here, if there is one)")
}

func (s *shared) addOut(cmd *cobra.Command) {
	cmd.Flags().StringVar(&s.out, "out", "grades", "the results' `DIR`")
}

// addGrading adds the flags of a command that runs students' code, or sets that up.
func (s *shared) addGrading(cmd *cobra.Command) {
	s.addCourse(cmd)
	cmd.Flags().Int64Var(&s.seed, "seed", 0, "draw the large inputs from this `N` (default: a new one; a class keeps its own)")
	cmd.Flags().IntVar(&s.jobs, "jobs", runtime.GOMAXPROCS(0), "use `N` processors: one for each submission, and any that are idle for a slow one")
	cmd.Flags().StringVar(&s.sandbox, "sandbox", string(sandbox.Auto), "confine students' code: auto, native, wasm or none")
	cli.Complete(cmd, "sandbox", "auto", "native", "wasm", "none")
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error {
		if !cmd.Flags().Changed("seed") {
			s.seed = rand.Int64N(1e9)
		}
		if s.jobs < 1 {
			return fmt.Errorf("--jobs is %d, but must be at least 1", s.jobs)
		}
		return sandbox.Kind(s.sandbox).Validate()
	}
}

// loadCourse reads --course, or else the course.toml here. That one is passed over
// if it lies in the submission being graded, where it is the student's to edit.
func (s *shared) loadCourse(cmd *cobra.Command, submission string) (*course.Course, error) {
	if exists(course.FileName) && s.course == "" && !cmd.Flags().Changed("course") {
		if submission != "" && within(submission, ".") {
			cli.Notify("the course.toml here is part of the submission, and is not used; name a course file with --course")
		} else {
			s.course = course.FileName
			cli.Notify("using " + s.course)
		}
	}
	return engine.LoadCourse(cmd.Context(), s.kit, s.course)
}

func (s *shared) engineOptions(c *course.Course) engine.Options {
	return engine.Options{Kit: s.kit, Course: c, Seed: s.seed, Jobs: s.jobs, Sandbox: sandbox.Kind(s.sandbox), Notify: cli.Notify}
}
