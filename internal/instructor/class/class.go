// Package class grades a whole class into an --out folder, running only what the
// folder has no record of.
package class

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"hanoikit/grader/result"
	"hanoikit/grader/source"
	"hanoikit/internal/instructor/answers"
	"hanoikit/internal/instructor/gradebook"
	"hanoikit/internal/instructor/store"
	"hanoikit/internal/machinery/engine"
	"hanoikit/internal/machinery/sandbox"
)

// A Job is one run over a class.
type Job struct {
	Students []gradebook.Student // of all shards
	Shard    Shard
	Engine   *engine.Engine
	Store    *store.Store
	Previous *result.Run // the folder's last run, if any
	Status   io.Writer   // shows progress

	mu      sync.Mutex
	running map[string]*sync.Mutex // by record, so that identical work is run once
	ran     int
}

// Run grades the students of the job's shard. It also returns how many sets of
// files it had to run.
func (j *Job) Run(ctx context.Context) (result.Run, int, error) {
	var ids []string
	for _, student := range j.Students {
		ids = append(ids, student.IDs[0])
	}
	names := store.FileNames(ids)
	mine := slices.DeleteFunc(slices.Clone(j.Students), func(s gradebook.Student) bool { return !j.Shard.Holds(s.IDs[0]) })
	run := NewRun(j.Engine)
	run.Class, run.Shard, run.Submissions = digest(fmt.Sprintf("%q", ids)), j.Shard.String(), make([]result.Submission, len(mine))
	run.Questions = answers.Questions(j.Engine.Kit.Source, j.Engine.Course)
	j.running = map[string]*sync.Mutex{}

	bar := startProgress(j.Status, len(mine))
	defer bar.finish()
	before := map[string]result.Submission{}
	if j.Previous != nil {
		for _, s := range j.Previous.Submissions {
			before[s.ID] = s
		}
	}
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	slots := j.Engine.Busy
	var group sync.WaitGroup
	for i, student := range mine {
		if slots <- struct{}{}; ctx.Err() != nil {
			break
		}
		group.Go(func() {
			defer func() { <-slots; bar.step() }()
			name := names[student.IDs[0]]
			submission, err := j.grade(ctx, student, name, before[student.IDs[0]])
			if err != nil {
				fail(err)
				return
			}
			submission.Feedback = feedbackFolder + name + ".html"
			run.Submissions[i] = student.Mark(submission, before[submission.ID].Mark, j.Engine.Course)
		})
	}
	group.Wait()
	run.Sandbox = sandboxes(run.Submissions)
	return run, j.ran, context.Cause(ctx)
}

// NewRun returns a run with no submissions yet.
func NewRun(e *engine.Engine) result.Run {
	return result.Run{Format: result.Format, Seed: e.Seed, Title: e.Course.Title, Written: e.Course.Written,
		Course: digest(e.Version + e.Course.Fingerprint())}
}

func digest(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text)))[:24] }

func sandboxes(submissions []result.Submission) string {
	var kinds []string
	for _, s := range submissions {
		if s.Sandbox != "" && !slices.Contains(kinds, s.Sandbox) {
			kinds = append(kinds, s.Sandbox)
		}
	}
	return strings.Join(kinds, ",")
}

// grade grades a student, and keeps their files in place of those from before.
func (j *Job) grade(ctx context.Context, student gradebook.Student, name string, before result.Submission) (result.Submission, error) {
	if student.Handin == nil {
		return ungraded(student.IDs[0], j.Engine.Course, result.Missing, nil, "Nothing was handed in."), nil
	}
	submission, graded, err := Grade(*student.Handin, j.Engine.Course, func(files source.Files) (store.Record, error) { return j.record(ctx, files) })
	if err != nil {
		return submission, err
	}
	submission.ID = student.IDs[0]
	for _, file := range graded.Attachments.Paths() {
		submission.Attachments = append(submission.Attachments, store.SourcePath(name, file))
	}
	kept := source.Files{}
	maps.Copy(kept, graded.Files)
	maps.Copy(kept, graded.Attachments)
	rescued, err := j.Store.RescueEdits(name, before.Hash, kept)
	if err != nil {
		return submission, err
	}
	if rescued != "" {
		j.Engine.Notify(fmt.Sprintf("warning: the work of %s was edited in %s, which every run rewrites, so the edit was not graded. It is kept in %s: "+
			"to grade it, name %s as a second PATH", submission.ID, store.Sources, rescued, filepath.Dir(rescued)))
	}
	return submission, j.Store.WriteSources(name, kept, before.Attachments)
}

// record returns the stored outcome of some files, running them if there is none.
func (j *Job) record(ctx context.Context, files source.Files) (store.Record, error) {
	c := j.Engine.Course
	key := digest(fmt.Sprintln(files.Hash(), j.Engine.Version, c.Conditions(), j.Engine.Seed))
	j.mu.Lock()
	if j.running[key] == nil {
		j.running[key] = new(sync.Mutex)
	}
	turn := j.running[key]
	j.mu.Unlock()
	turn.Lock()
	defer turn.Unlock()

	record, found := j.Store.Record(key)
	if found && c.Covers(record.Checks) && j.Engine.Sandbox.Accepts(sandbox.Kind(record.Sandbox)) {
		return record, nil
	}
	record, err := j.Engine.Grade(ctx, files)
	j.mu.Lock()
	j.ran++
	j.mu.Unlock()
	// A fault of ours is not kept, so the next run tries again.
	if err != nil || slices.ContainsFunc(record.Checks, func(check result.Check) bool { return check.Status == result.Error }) {
		return record, err
	}
	return record, j.Store.WriteRecord(key, record)
}
