// Package course reads course.toml, the one file in which an instructor adjusts
// the kit. docs/reference.md lists its keys.
package course

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"hanoikit/grader"
	"hanoikit/grader/source"
)

// FileName is the usual name of the file.
const FileName = "course.toml"

// A Course is the kit as one instructor has set it.
type Course struct {
	Title string
	// Whole is the course as its author wrote it, with what is switched off.
	Whole grader.Course
	// Exercises have their points set, and hold only what is switched on.
	Exercises []grader.Exercise
	Limits    grader.Limits
	Salvage   bool
	NoWhy     bool  // whether lab why is switched off
	MendCost  int   // points taken for each exercise in which a slip was mended
	Late      *Late // nil if there is no late policy
	// Written is the points of the written questions that count, by id.
	Written map[string]float64
	// Extra are the questions that belong to no exercise that is on.
	Extra []grader.Question
	// Guides are the keys and rubrics in course.toml, by question.
	Guides map[string]Guide
	// Files are course.toml and its scripts, by their paths from its folder.
	Files source.Files
}

// New returns a course as it is without a course.toml.
func New(whole grader.Course) *Course {
	whole = whole.Complete()
	return &Course{Title: whole.Title, Whole: whole, Exercises: slices.Clone(whole.Exercises), Limits: grader.DefaultLimits, Salvage: true}
}

// Read returns the course as a course file sets it, or as it is if path is empty.
func (c *Course) Read(path string) (*Course, error) {
	if path == "" {
		return c, nil
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("the course file cannot be read: %w", err)
	}
	return parse(New(c.Whole), path, data, os.DirFS(filepath.Dir(path)))
}

// ReadFrom reads the course.toml in dir, if there is one.
func (c *Course) ReadFrom(dir string) (*Course, error) {
	path := filepath.Join(dir, FileName)
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return c, nil
	}
	return c.Read(path)
}

// Conditions identifies all in the course that can change whether a check passes.
func (c *Course) Conditions() string {
	hash := sha256.New()
	_, _ = fmt.Fprintln(hash, c.Limits, c.Salvage)
	for _, check := range grader.Checks(c.Exercises) {
		if own, ok := check.Trial.(ownScript); ok {
			_, _ = fmt.Fprintf(hash, "%q %q %q %q\n", check.ID, check.Rule, check.Hint, own.Script)
		}
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:8])
}

// Fingerprint identifies all in the course that can change a mark.
func (c *Course) Fingerprint() string {
	hash := sha256.New()
	_, _ = fmt.Fprintln(hash, c.Conditions(), c.Late, c.Written, c.MendCost)
	for _, check := range grader.Checks(c.Exercises) {
		_, _ = fmt.Fprintln(hash, check.ID, check.Points)
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:8])
}

// Points returns what the checks are worth together.
func (c *Course) Points() (points int) {
	for _, check := range grader.Checks(c.Exercises) {
		points += check.Points
	}
	return points
}
