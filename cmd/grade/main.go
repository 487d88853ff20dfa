// Grade marks a class's submissions.
package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"runtime"

	"github.com/spf13/cobra"

	"hanoikit/grader/catalog"
	"hanoikit/grader/report"
	"hanoikit/grader/result"
	"hanoikit/grader/source"
	"hanoikit/internal/class"
	"hanoikit/internal/engine"
	"hanoikit/internal/sandbox"
)

func main() {
	sandbox.Main()
	var kind string
	var (
		seed int64
		jobs int
		out  string
	)
	root := &cobra.Command{Use: "grade PATH", Args: cobra.ExactArgs(1), Version: "dev", RunE: func(cmd *cobra.Command, args []string) error {
		e, err := engine.New(cmd.Context(), seed, sandbox.Kind(kind))
		if err != nil {
			return err
		}
		defer func() { _ = e.Close() }()
		submissions, err := class.Grade(cmd.Context(), e, args[0], jobs, os.Stderr)
		if err != nil {
			return err
		}
		return class.Save(out, result.Run{Format: result.Format, Seed: seed, Submissions: submissions}, os.Stdout)
	}}
	root.PersistentFlags().Int64Var(&seed, "seed", rand.Int64N(1e9), "the seed of the large inputs")
	root.PersistentFlags().StringVar(&kind, "sandbox", "auto", "how to confine")
	root.Flags().IntVar(&jobs, "jobs", runtime.NumCPU(), "submissions at a time")
	root.Flags().StringVar(&out, "out", "grades", "the folder for results")
	root.AddCommand(&cobra.Command{Use: "check PATH", Args: cobra.ExactArgs(1), RunE: func(cmd *cobra.Command, args []string) error {
		files, err := source.Read(os.DirFS(args[0]), source.Folders(catalog.Names())...)
		if err != nil {
			return err
		}
		e, err := engine.New(cmd.Context(), seed, sandbox.Kind(kind))
		if err != nil {
			return err
		}
		defer func() { _ = e.Close() }()
		checks, notes := e.Grade(cmd.Context(), files)
		fmt.Print(report.Text(result.Of(args[0], checks, notes), false))
		return nil
	}})
	if root.ExecuteContext(context.Background()) != nil {
		os.Exit(2)
	}
}
