package grader

import (
	"context"
	"sync"
	"time"

	"hanoikit/grader/internal/policy"
	"hanoikit/grader/result"
)

// helpAfter is how long a submission has taken when idle processors start on it too.
const helpAfter = 300 * time.Millisecond

// RunAll runs checks, and returns their results in order. Idle processors take over
// some of them, if the grader's options say which are idle.
func (s *Session) RunAll(ctx context.Context, checks []Check) []result.Check {
	queue := make(chan int, len(checks))
	for i := range checks {
		queue <- i
	}
	close(queue)
	deadline := time.Now().Add(s.grader.budget)
	work := func(s *Session) {
		for i := range queue {
			if s.grader.budget > 0 {
				s.clock = policy.Share(time.Until(deadline), len(checks)-i, checks[i].Large())
			}
			s.outcome(ctx, checks[i])
		}
	}

	var helpers sync.WaitGroup
	hiring, stop := context.WithCancel(ctx)
	helpers.Go(func() {
		select {
		case <-time.After(helpAfter):
		case <-hiring.Done():
		}
		for len(queue) > 0 && hiring.Err() == nil {
			select {
			case s.grader.busy <- struct{}{}:
				helpers.Go(func() {
					helper := &Session{grader: s.grader, program: s.program, outline: s.outline, index: s.index, found: s.found}
					work(helper)
					helper.Close()
					<-s.grader.busy
				})
			case <-hiring.Done():
			}
		}
	})
	work(s)
	stop()
	helpers.Wait()

	// Blame comes last, since it would have one processor wait for what another is running.
	results := make([]result.Check, len(checks))
	for i, check := range checks {
		results[i] = s.Run(ctx, check)
	}
	return results
}

// findings are what a session and its helpers have learnt of a program.
type findings struct {
	mu       sync.Mutex
	slow     map[string]bool                // methods that were too slow for a quick try
	outcomes map[string]func() result.Check // by check, before any blame
}

// once returns the outcome of a check, which only the first to ask has to find.
func (f *findings) once(id string, find func() result.Check) result.Check {
	f.mu.Lock()
	if f.outcomes[id] == nil {
		f.outcomes[id] = sync.OnceValue(find)
	}
	outcome := f.outcomes[id]
	f.mu.Unlock()
	return outcome()
}

func (f *findings) noteSlow(check Check) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.slow[check.Method()] = true
}

// isSlow reports whether a quick try would probably be wasted. Where one method is slow, others are on large inputs.
func (f *findings) isSlow(check Check) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.slow[check.Method()] || check.Large() && len(f.slow) > 0
}
