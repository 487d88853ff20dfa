package instructor

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"hanoikit/grader/course"
	"hanoikit/grader/plain"
	"hanoikit/grader/result"
	"hanoikit/internal/instructor/class"
	"hanoikit/internal/instructor/cli"
	"hanoikit/internal/instructor/feedback"
	"hanoikit/internal/instructor/gradebook"
	"hanoikit/internal/instructor/store"
)

func exportCommand(s *shared) *cobra.Command {
	var (
		export gradebook.Export
		to     string
	)
	cmd := &cobra.Command{
		Use:   "export canvas|moodle [SHEET]",
		Short: "Put the final marks in a copy of the LMS's own sheet",
		Long: "Put the final marks in one column of a copy of SHEET, which is Canvas's gradebook export\n" +
			"or Moodle's grading worksheet. Every other cell stays as it was. By default, SHEET is\nthe roster of the last run. It also writes a zip in --out that returns the feedback.",
		Example:   "  grade export canvas gradebook.csv --column \"Homework 2\"\n  grade export moodle worksheet.csv --scale",
		Args:      cli.Needs(1, 2, "canvas or moodle, and the sheet that it exported"),
		ValidArgs: gradebook.LMSs,
		RunE: func(_ *cobra.Command, args []string) error {
			export.LMS, export.Sheet = strings.ToLower(args[0]), strings.Join(args[1:], "")
			if !slices.Contains(gradebook.LMSs, export.LMS) {
				return fmt.Errorf("there is no export for %q: choose canvas or moodle, or use %s", args[0], store.Grades)
			}
			return runExport(export, s.out, cmp.Or(to, uploadFile(s.out, export.LMS)))
		},
	}
	s.addOut(cmd)
	cmd.Flags().StringVar(&export.Column, "column", "", "the `TITLE` of the column to fill, if there is a choice")
	cmd.Flags().BoolVar(&export.Scale, "scale", false, "convert the marks to the sheet's maximum")
	cmd.Flags().StringVar(&to, "to", "", "the `FILE` to write (default: canvas-upload.csv or moodle-upload.csv in --out)")
	return cmd
}

func uploadFile(dir, lms string) string { return filepath.Join(dir, lms+"-upload.csv") }

func runExport(export gradebook.Export, dir, to string) error {
	run, saved, err := store.ReadCurrent(dir)
	if err != nil {
		return err
	}
	export.Sheet = cmp.Or(export.Sheet, saved.Roster)
	switch {
	case export.Sheet == "":
		return fmt.Errorf("name the sheet that the LMS exported, as in: grade export %s gradebook.csv", export.LMS)
	case slices.ContainsFunc(append(saved.AllAdjustments(), export.Sheet, saved.Roster), func(own string) bool { return sameFile(to, own) }):
		return fmt.Errorf("%s is one of your own sheets, which are never changed: choose another file with --to", to)
	case run.Shard != "":
		cli.Notify("these results are only shard " + run.Shard + "; grade merge joins them all")
	}
	if saved.Course == "" && exists(course.FileName) {
		cli.Notify("the class was graded without the " + course.FileName + " that is here")
	}
	filled, err := export.Fill(run)
	if err == nil {
		err = os.WriteFile(to, filled.Data, 0o644)
	}
	if err != nil {
		return err
	}
	for _, warning := range filled.Warnings {
		cli.Notify(warning)
	}
	next := "Upload " + plain.Line(to)
	if filled.Count == 0 {
		next = "There is nothing to upload yet: " + plain.Line(filepath.Join(dir, store.Index)) + " says what each mark waits for."
	}
	fmt.Printf("Put %s in the column %q. %s\n%s%s%s%s", plain.Count(filled.Count, "mark"), filled.Column, next, class.Section("Marks replaced", filled.Replaced),
		class.Section("Placed by name", filled.ByName), class.Section("Rows left as they were", filled.Untouched), class.Section("Not in the sheet", filled.Unplaced))
	return exportFeedback(export.LMS, run, filled, dir)
}

// exportFeedback writes the zip that returns every student's page in one upload.
func exportFeedback(lms string, run result.Run, filled gradebook.Filled, dir string) (err error) {
	var parcel feedback.Parcel
	where := "Re-Upload Submissions, once: each upload adds a comment"
	if lms == "moodle" {
		parcel, err = feedback.Moodle(run, os.DirFS(dir), filled.Participants)
		where = "Upload multiple feedback files in a zip, which needs Feedback files to be on"
	} else {
		parcel, err = feedback.Canvas(run, os.DirFS(dir))
	}
	if err != nil {
		return err
	}
	file := filepath.Join(dir, lms+"-feedback.zip")
	if len(parcel.Files) == 0 {
		fmt.Printf("\nNo feedback can be returned by upload, so give out the pages in %s.\n", plain.Line(filepath.Join(dir, store.Feedback)))
		err = os.RemoveAll(file)
	} else {
		var archive []byte
		if archive, err = parcel.Files.Zip(); err == nil {
			err = os.WriteFile(file, archive, 0o644)
		}
		fmt.Printf("\nPut %s of feedback in %s. Use %s.\n", plain.Count(len(parcel.Files), "file"), plain.Line(file), where)
	}
	fmt.Print(class.Section("Not reached that way", parcel.Unreached))
	return err
}
