package instructor

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"hanoikit/grader/course"
	"hanoikit/grader/plain"
	"hanoikit/grader/result"
	"hanoikit/internal/instructor/class"
	"hanoikit/internal/instructor/cli"
	"hanoikit/internal/instructor/gradebook"
	"hanoikit/internal/instructor/intake"
	"hanoikit/internal/instructor/store"
	"hanoikit/internal/machinery/engine"
)

type classFlags struct {
	*shared
	roster, shard string
	adjustments   []string
}

func classCommand(s *shared) *cobra.Command {
	f := &classFlags{shared: s}
	cmd := &cobra.Command{
		Use:   "grade PATH [PATH...]",
		Short: "Mark a class's exercises",
		Long: "Mark a class's exercises: " + s.kit.Course.Title + `.

PATH is a folder or an archive with an entry for each student, or the download from
Canvas, Moodle, Blackboard, Brightspace or Gradescope. A later PATH is laid over an earlier
one, by id and exercise: use it for e-mailed work, or for code that you have fixed.

The results go to --out. Run the same command again to resume or regrade: only new or
changed work is run, and the seed, course, roster and adjustments of the last run are kept.`,
		Example: `  grade submissions
  grade submissions.zip --roster roster.csv --adjustments adjustments.csv
  grade submissions.zip --seed 7 --shard 0/3 --out shard-0`,
		Args: checkPaths,
		RunE: func(cmd *cobra.Command, args []string) error { return f.run(cmd, args) },
	}
	s.addGrading(cmd)
	s.addOut(cmd)
	cmd.Flags().StringVar(&f.roster, "roster", "", "a CSV or .xlsx `FILE` of the class: id and name, or the LMS's own sheet")
	cmd.Flags().StringArrayVar(&f.adjustments, "adjustments", nil, "a CSV or .xlsx `FILE` of extensions, overrides and written marks; may be repeated")
	cmd.Flags().StringVar(&f.shard, "shard", "", "grade only part `I/N` of the class, I from 0")
	return cmd
}

var sheetName = regexp.MustCompile(`(?i)\.(csv|tsv|xlsx)$`)

// checkPaths checks the arguments, the first of which may be a command misspelt.
func checkPaths(cmd *cobra.Command, args []string) error {
	cmd.SuggestionsMinimumDistance = 2
	if len(args) > 0 && !exists(args[0]) {
		if meant := cmd.SuggestionsFor(args[0]); len(meant) > 0 {
			return fmt.Errorf("%q is neither a command nor a file; did you mean grade %s?", args[0], meant[0])
		}
	}
	if at := slices.IndexFunc(args, sheetName.MatchString); at > 0 {
		return fmt.Errorf("%s is a sheet, and no submission: give it after --roster or --adjustments", args[at])
	}
	return cli.Needs(1, math.MaxInt, "the folder or archive that holds the submissions, and any sheets after --roster and --adjustments")(cmd, args)
}

// recall takes over from the last run whatever the command line does not say, so
// that a forgotten flag cannot drop an override.
func (f *classFlags) recall(cmd *cobra.Command, paths []string) error {
	saved, err := store.ReadSettings(f.out)
	for _, layer := range saved.Layers {
		if !slices.ContainsFunc(paths, func(path string) bool { return sameFile(path, layer) }) {
			cli.Notify(fmt.Sprintf("warning: the last run laid %s over the class, and this one does not; to keep that work, name it again", layer))
		}
	}
	if saved.Seed != nil && !cmd.Flags().Changed("seed") {
		f.seed = *saved.Seed
	} else if f.shard != "" && !cmd.Flags().Changed("seed") {
		cli.Notify("shards can be merged only if they share a seed; give each the same --seed")
	}
	recalled := func(flag string, given, last []string) []string {
		isBlank := func(path string) bool { return path == "" }
		given, last = slices.DeleteFunc(given, isBlank), slices.DeleteFunc(last, isBlank)
		for _, path := range last {
			switch {
			case cmd.Flags().Changed(flag):
				if flag == "adjustments" && !slices.ContainsFunc(given, func(now string) bool { return sameFile(now, path) }) {
					cli.Notify(fmt.Sprintf("the last run used %s, and this one does not; to keep it, give --adjustments for each sheet", path))
				}
				continue
			case exists(path):
				cli.Notify(fmt.Sprintf("using --%s %s, as in the last run", flag, path))
			default:
				err = errors.Join(err, fmt.Errorf("the last run used %s, which is gone: name it again with --%s, or give --%[2]s= to do without", path, flag))
			}
			given = append(given, path)
		}
		return given
	}
	f.course = strings.Join(recalled("course", []string{f.course}, []string{saved.Course}), "")
	f.roster = strings.Join(recalled("roster", []string{f.roster}, []string{saved.Roster}), "")
	f.adjustments = recalled("adjustments", f.adjustments, saved.AllAdjustments())
	return err
}

func (f *classFlags) enrol(classes []*intake.Class, c *course.Course) (students []gradebook.Student, err error) {
	var roster []gradebook.Person
	if f.roster != "" {
		if roster, err = gradebook.ReadRoster(f.roster); err != nil {
			return nil, err
		}
	}
	handins := classes[0].Handins
	for _, later := range classes[1:] {
		handins = gradebook.Overlay(handins, later.Handins, roster)
	}
	students = gradebook.Enrol(handins, roster)
	return students, gradebook.Adjust(students, c, f.adjustments...)
}

func (f *classFlags) run(cmd *cobra.Command, paths []string) (err error) {
	path := paths[0]
	shard, err := class.ParseShard(f.shard)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(paths, func(path string) bool { return overlaps(f.out, path) }) {
		return errors.New("--out would write among the submissions, which must not be changed: choose another")
	}
	if err := f.recall(cmd, paths); err != nil {
		return err
	}
	own := slices.DeleteFunc(append([]string{f.out, f.roster, f.course, course.FileName}, f.adjustments...), func(path string) bool { return path == "" })
	for _, file := range own[1:] {
		if within(filepath.Join(f.out, store.Grades), file) {
			return fmt.Errorf("%s is rewritten by every run: copy it to another name, and give that", file)
		}
	}
	var classes []*intake.Class
	for _, at := range paths {
		others := slices.DeleteFunc(slices.Clone(paths), func(other string) bool { return other == at })
		handins, err := intake.Open(at, f.kit.Course.Names(), slices.Concat(own, others)...)
		if err != nil {
			return err
		}
		defer func() { _ = handins.Close() }() // it was only read
		classes = append(classes, handins)
		describe(at, handins)
	}
	submission := ""
	if len(classes[0].Handins) == 1 {
		submission = path
	}
	c, err := f.loadCourse(cmd, submission)
	if err != nil {
		return err
	}
	beside := filepath.Join(filepath.Dir(absolute(path)), course.FileName)
	if f.course == "" && submission == "" && exists(beside) && !cmd.Flags().Changed("course") {
		cli.Notify("there is no " + course.FileName + " here, so the defaults apply; for the one beside the submissions, give --course " + beside)
	}
	students, err := f.enrol(classes, c)
	if err != nil {
		return err
	}

	e := engine.New(f.engineOptions(c))
	defer func() { err = errors.Join(err, e.Close()) }()
	settings := store.Settings{Seed: &f.seed, Course: f.course, Roster: f.roster}
	if len(f.adjustments) > 0 {
		settings.Adjustments, settings.MoreAdjustments = f.adjustments[0], f.adjustments[1:]
	}
	settings.Layers = paths[1:]
	inputs := settings.Inputs()
	return f.publish(settings, func(out *store.Store, previous *result.Run) (result.Run, error) {
		job := class.Job{Students: students, Shard: shard, Engine: e, Store: out, Previous: previous, Status: os.Stderr}
		run, ran, err := job.Run(cmd.Context())
		run.Inputs = inputs
		if err == nil {
			cli.Notify(fmt.Sprintf("ran the code of %d of %s", ran, plain.Count(len(run.Submissions), "student")))
		}
		return run, err
	})
}

// describe says how a path was read.
func describe(path string, handins *intake.Class) {
	if handins.Source != "" {
		cli.Notify(fmt.Sprintf("%s is a %s download of %s", path, handins.Source, plain.Count(len(handins.Handins), "hand-in")))
	}
	if len(handins.Ignored) > 0 {
		cli.Notify("left aside, as no student's: " + strings.Join(handins.Ignored, ", "))
	}
}
