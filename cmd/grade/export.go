package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"hanoikit/grader/plain"
	"hanoikit/internal/class"
	"hanoikit/internal/gradebook"
	"hanoikit/internal/store"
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
			"or Moodle's grading worksheet. Every other cell stays as it was. By default, SHEET is\nthe roster of the last run.",
		Example:   "  grade export canvas gradebook.csv --column \"Homework 2\"\n  grade export moodle worksheet.csv --scale",
		Args:      needs(1, 2, "canvas or moodle, and the sheet that it exported"),
		ValidArgs: []string{"canvas", "moodle"},
		RunE: func(_ *cobra.Command, args []string) error {
			export.LMS = args[0]
			if export.LMS != "canvas" && export.LMS != "moodle" {
				return fmt.Errorf("there is no export for %q: choose canvas or moodle, or use grades.csv", export.LMS)
			}
			run, err := store.ReadResults(s.out)
			if errors.Is(err, fs.ErrNotExist) {
				return fmt.Errorf("%s holds no results: grade the class first, or name its folder with --out", s.out)
			} else if err != nil {
				return err
			}
			if export.Sheet, err = s.sheetToFill(args[1:]); err != nil {
				return err
			}
			if run.Shard != "" {
				notify("these results are only shard " + run.Shard + "; grade merge joins them all")
			}
			to = cmp.Or(to, filepath.Join(s.out, export.LMS+"-upload.csv"))
			if sameFile(to, export.Sheet) {
				return fmt.Errorf("%s is the sheet itself, which is never changed: choose another file with --to", to)
			}
			filled, err := export.Fill(run)
			if err == nil {
				err = os.WriteFile(to, filled.Data, 0o644)
			}
			if err != nil {
				return err
			}
			if filled.Warning != "" {
				notify(filled.Warning)
			}
			fmt.Printf("Put %s in the column %q. Upload %s\n%s%s", plain.Count(filled.Count, "mark"), filled.Column, plain.Line(to),
				class.Section("Rows left as they were", filled.Untouched), class.Section("Not in the sheet", filled.Unplaced))
			return nil
		},
	}
	s.addOut(cmd)
	cmd.Flags().StringVar(&export.Column, "column", "", "the `TITLE` of the column to fill, if there is a choice")
	cmd.Flags().BoolVar(&export.Scale, "scale", false, "convert the marks to the sheet's maximum")
	cmd.Flags().StringVar(&to, "to", "", "the `FILE` to write (default: canvas-upload.csv or moodle-upload.csv in --out)")
	return cmd
}

func (s *shared) sheetToFill(named []string) (string, error) {
	if len(named) > 0 {
		return named[0], nil
	}
	saved, err := store.ReadSettings(s.out)
	if err == nil && saved.Roster == "" {
		err = errors.New("name the sheet that the LMS exported, as in: grade export canvas gradebook.csv")
	}
	return saved.Roster, err
}
