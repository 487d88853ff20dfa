package lab

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"hanoikit/grader"
	"hanoikit/grader/plain"
	"hanoikit/grader/report"
	"hanoikit/grader/result"
)

const (
	// glance is how often the files are read. They are few, and polling works on every system and with every editor.
	glance   = 150 * time.Millisecond
	barWidth = 30
)

// A watcher shows one task at a time, and checks again whenever the code changes.
type watcher struct {
	lab    *Lab
	screen *screen

	state  *result.Submission // nil until the first check ends
	task   string             // the method that is shown
	news   string             // of the last save
	status string             // what is being done
	extra  string             // a hint, or whatever else was asked for
	// The work in progress hands back what to do with its result.
	done   chan func()
	cancel func()
}

// watch runs until the student quits.
func (l *Lab) watch(ctx context.Context) (err error) {
	if l.builder, err = l.newBuilder(ctx); err != nil {
		return err
	}
	w := &watcher{lab: l, screen: openScreen(), cancel: func() {}}
	defer func() {
		w.stop()
		w.screen.close()
		err = errors.Join(err, l.builder.Close())
	}()
	ticker := time.NewTicker(glance)
	defer ticker.Stop()
	for seen := "nothing"; ; {
		if files, err := l.files(); err == nil && files.Hash() != seen { // a file that is being saved may be missing for a moment
			seen = files.Hash()
			w.start(ctx, "Checking...", w.check)
		}
		keys := w.screen.keys
		if w.done != nil && !w.screen.isTerminal { // keys from a pipe wait their turn
			keys = nil
		}
		select {
		case <-ctx.Done():
			return nil
		case <-ticker.C:
			if w.screen.isTerminal {
				w.draw() // its size may have changed
			}
		case finish := <-w.done:
			w.done, w.status = nil, ""
			finish()
			w.draw()
		case key := <-keys:
			if !w.press(ctx, key) {
				return nil
			}
		}
	}
}

func (w *watcher) stop() {
	if w.cancel(); w.done != nil {
		<-w.done
	}
}

// start abandons any work in progress for some more.
func (w *watcher) start(ctx context.Context, status string, work func(context.Context) (finish func())) {
	w.stop()
	done := make(chan func(), 1)
	ctx, w.cancel = context.WithCancel(ctx)
	w.done, w.status = done, status
	go func() { done <- work(ctx) }()
	if w.screen.isTerminal {
		w.draw()
	}
}

func (w *watcher) check(ctx context.Context) func() {
	t, err := w.lab.check(ctx, request{checks: grader.Checks(w.lab.Course.Exercises), reuse: true})
	return func() {
		if err != nil {
			w.extra = plain.Text(err.Error()) + "\n"
			return
		}
		before := w.task
		w.state = &t.Submissions[0]
		// The student stays with the task that they are working on, until it is done.
		edited := slices.DeleteFunc(w.open(), func(check result.Check) bool { return t.reused == 0 || !slices.Contains(t.ran, check.Method) })
		if w.openOf(w.task) == nil || len(edited) > 0 && !slices.Contains(t.ran, w.task) {
			w.choose(slices.Concat(edited, w.openAfter(w.task)))
		}
		if w.extra, w.news = "", ""; before != "" && w.openOf(before) == nil {
			w.news = before + " is done.\n\n"
		}
	}
}

func (w *watcher) open() []result.Check {
	return slices.DeleteFunc(slices.Clone(w.state.Checks), func(check result.Check) bool { return check.Status == result.Pass })
}

func (w *watcher) openOf(method string) (checks []result.Check) {
	for _, check := range w.open() {
		if check.Method == method {
			checks = append(checks, check)
		}
	}
	return checks
}

// openAfter returns the checks that do not pass, starting after a method's and coming round to them.
func (w *watcher) openAfter(method string) []result.Check {
	at := 0
	for i, check := range w.state.Checks {
		if check.Method == method {
			at = i + 1
		}
	}
	return slices.DeleteFunc(slices.Concat(w.state.Checks[at:], w.state.Checks[:at]), func(check result.Check) bool { return check.Status == result.Pass })
}

func (w *watcher) choose(open []result.Check) {
	w.task = ""
	if len(open) > 0 {
		w.task = open[0].Method
	}
}

// press returns false if the key is one that quits.
func (w *watcher) press(ctx context.Context, key byte) bool {
	const controlC, controlD = 3, 4
	task := w.task
	switch {
	case key == 'q' || key == controlC || key == controlD:
		return false
	case task == "":
	case key == 'h':
		if next, found := report.NextCheck(w.openOf(task)); found {
			task = next.Method
		}
		w.extra = said(w.lab.Hint(task))
		w.draw()
	case key == 'n':
		w.choose(w.openAfter(task))
		w.extra, w.news = "", ""
		w.draw()
	case key == 'w' && w.done == nil:
		w.start(ctx, "Trying small edits, for up to 15 seconds...", func(ctx context.Context) func() {
			text := said(w.lab.Why(ctx, task))
			return func() { w.extra = text }
		})
	}
	return true
}

func said(text string, err error) string {
	if err != nil {
		return plain.Text(err.Error()) + "\n"
	}
	return text
}

func (w *watcher) draw() {
	head, body := w.lab.Course.Title+"\n", ""
	if s := w.state; s != nil {
		head += progress(*s) + "\n"
		if len(s.Notes) > 0 {
			body = plain.Text(strings.Join(s.Notes[:min(len(s.Notes), 3)], "\n")) + "\n\n"
		}
		body += w.news + w.describeTask()
	}
	keys := "h hint   w why: find the line   n next task   q quit"
	if w.lab.Course.NoWhy {
		keys = "h hint   n next task   q quit"
	}
	w.screen.show(head, body, w.extra, w.status+"\n"+keys)
}

func progress(s result.Submission) string {
	score, most := result.Tally(s.Checks)
	methods, done := report.ByMethod(s.Checks), 0
	for _, checks := range methods {
		if !slices.ContainsFunc(checks, func(check result.Check) bool { return check.Status != result.Pass }) {
			done++
		}
	}
	filled := barWidth * done / len(methods)
	return fmt.Sprintf("[%s%s] %d/%d tasks, %d/%d points (provisional)\n", strings.Repeat("#", filled), strings.Repeat("-", barWidth-filled), done, len(methods), score, most)
}

func (w *watcher) describeTask() string {
	open := w.openOf(w.task)
	switch {
	case len(open) == 0:
		return "Every check passes. To hand in: go run ./cmd/lab submit\n"
	case open[0].Status == result.Todo:
		return "Next: " + report.Next(open) + "\nReplace its panic with your answer, and save.\nThe comment above it says what to do.\n"
	default:
		first := open[0]
		first.Again = ""
		return "Next: " + report.Next(open) + "\n\n" + new(report.Teller).Tell(first)
	}
}
