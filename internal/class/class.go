// Package class grades a whole class.
package class

import (
	"context"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"hanoikit/grader/catalog"
	"hanoikit/grader/plain"
	"hanoikit/grader/result"
	"hanoikit/grader/source"
	"hanoikit/internal/engine"
)

// Grade grades each folder in path, jobs at a time.
func Grade(ctx context.Context, e *engine.Engine, path string, jobs int, status io.Writer) ([]result.Submission, error) {
	entries, err := os.ReadDir(path)
	if err != nil {
		return nil, err
	}
	submissions := make([]result.Submission, len(entries))
	bar := startProgress(status, len(entries))
	defer bar.finish()
	slots := make(chan struct{}, jobs)
	var group sync.WaitGroup
	for i, entry := range entries {
		slots <- struct{}{}
		group.Go(func() {
			defer func() { <-slots; bar.advance(1) }()
			files, err := source.Read(os.DirFS(filepath.Join(path, entry.Name())), source.Folders(catalog.Names())...)
			if err != nil {
				submissions[i] = result.Submission{ID: entry.Name(), Status: result.Attention, Notes: []string{err.Error()}}
				return
			}
			checks, notes := e.Grade(ctx, files)
			submissions[i] = result.Of(entry.Name(), checks, notes)
		})
	}
	group.Wait()
	return submissions, ctx.Err()
}

// Save writes results.json and grades.csv, and prints the table.
func Save(out string, run result.Run, stdout io.Writer) error {
	var sheet strings.Builder
	rows := [][]string{{"\ufeffid", "name", "score"}}
	for _, s := range run.Submissions {
		score := ""
		if s.Score != nil {
			score = fmt.Sprint(*s.Score)
		}
		rows = append(rows, []string{s.ID, s.Name, score})
		_, _ = fmt.Fprintf(stdout, "%-24s %-10s %3s\n", plain.Line(s.ID), s.Status, score)
	}
	if err := csv.NewWriter(&sheet).WriteAll(rows); err != nil {
		return err
	}
	text, err := json.MarshalIndent(run, "", " ")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(out, "grades.csv"), []byte(sheet.String()), 0o644); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(out, "results.json"), text, 0o644)
}
