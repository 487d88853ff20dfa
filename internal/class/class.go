// Package class grades a whole class into an --out folder, running only what the
// folder has no record of.
package class

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"hanoikit/grader"
	"hanoikit/grader/course"
	"hanoikit/grader/result"
	"hanoikit/grader/source"
	"hanoikit/internal/answers"
	"hanoikit/internal/engine"
	"hanoikit/internal/gradebook"
	"hanoikit/internal/intake"
	"hanoikit/internal/store"
)

// A Job is one run over a class.
type Job struct {
	Students []gradebook.Student // of all shards
	Shard    Shard
	Engine   *engine.Engine
	Store    *store.Store
	Parallel int
	Status   io.Writer // shows progress, if it is a terminal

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
	j.running = map[string]*sync.Mutex{}

	bar := startProgress(j.Status, len(mine))
	defer bar.finish()
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	slots := make(chan struct{}, j.Parallel)
	var group sync.WaitGroup
	for i, student := range mine {
		if slots <- struct{}{}; ctx.Err() != nil {
			break
		}
		group.Go(func() {
			defer func() { <-slots; bar.advance(1) }()
			name := names[student.IDs[0]]
			submission, err := j.grade(ctx, student, name)
			if err != nil {
				fail(err)
				return
			}
			submission.Feedback = feedbackFolder + name + ".html"
			run.Submissions[i] = student.Mark(submission, j.Engine.Course)
		})
	}
	group.Wait()
	run.Sandbox = sandboxes(run.Submissions)
	return run, j.ran, context.Cause(ctx)
}

// NewRun returns a run with no submissions yet.
func NewRun(e *engine.Engine) result.Run {
	return result.Run{Format: result.Format, Seed: e.Seed, Title: e.Course.Title, Written: e.Course.Written,
		Course: digest(engine.Version() + e.Course.Fingerprint())}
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

func (j *Job) grade(ctx context.Context, student gradebook.Student, name string) (result.Submission, error) {
	if student.Handin == nil {
		return ungraded(student.IDs[0], j.Engine.Course, result.Missing, nil, "Nothing was handed in."), nil
	}
	var graded source.Files
	submission, err := Grade(*student.Handin, j.Engine.Course, func(files source.Files) (store.Record, error) {
		graded = files
		return j.record(ctx, files)
	})
	if err == nil {
		err = j.Store.WriteSources(name, graded)
	}
	return submission, err
}

// record returns the stored outcome of some files, running them if there is none.
func (j *Job) record(ctx context.Context, files source.Files) (store.Record, error) {
	c := j.Engine.Course
	key := digest(fmt.Sprintln(files.Hash(), engine.Version(), c.Conditions(), j.Engine.Seed))
	j.mu.Lock()
	if j.running[key] == nil {
		j.running[key] = new(sync.Mutex)
	}
	turn := j.running[key]
	j.mu.Unlock()
	turn.Lock()
	defer turn.Unlock()

	record, found := j.Store.Record(key)
	if _, complete := withPoints(record.Checks, c); found && complete {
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

// withPoints returns the outcomes of a course's checks at the course's points, and
// reports whether there was one for every check.
func withPoints(outcomes []result.Check, c *course.Course) (checks []result.Check, complete bool) {
	for _, check := range grader.Checks(c.Exercises) {
		at := slices.IndexFunc(outcomes, func(outcome result.Check) bool { return outcome.ID == check.ID })
		if at < 0 {
			return nil, false
		}
		outcome := outcomes[at]
		outcome.Score, outcome.Max = 0, check.Points
		if outcome.Status == result.Pass {
			outcome.Score = check.Points
		}
		checks = append(checks, outcome)
	}
	return checks, true
}

// Grade reads one hand-in, and has run grade whatever code is in it.
func Grade(h intake.Handin, c *course.Course, run func(source.Files) (store.Record, error)) (result.Submission, error) {
	work, err := h.Read()
	if err != nil {
		return ungraded(h.ID, c, result.Broken, nil, "The hand-in could not be unpacked, through no fault of its own: "+err.Error()), nil
	}
	if work.Problem != "" {
		return ungraded(h.ID, c, result.Attention, work.Notes, work.Problem), nil
	}
	record, err := run(work.Files)
	if err != nil {
		return result.Submission{}, err
	}
	checks, _ := withPoints(record.Checks, c)
	submission := result.Of(h.ID, checks, slices.Concat(work.Notes, record.Notes))
	submission.Provenance, submission.Group, submission.Answers = record.Provenance, h.Group, answers.Split(work.Answers, c.Questions())
	return submission, nil
}

// ungraded returns a submission with no score, whose last note says why.
func ungraded(id string, c *course.Course, standing result.Standing, notes []string, why string) result.Submission {
	status := result.Todo
	if standing == result.Broken {
		status = result.Error
	}
	s := result.Submission{ID: id, Status: standing, Notes: append(notes, why)}
	for _, check := range grader.Checks(c.Exercises) {
		s.Checks, s.Max = append(s.Checks, grader.Unrun(check, status, "")), s.Max+check.Points
	}
	return s
}
