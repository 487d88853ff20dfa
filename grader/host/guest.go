// Package host is the grader's end of a guest: it starts one, asks it for
// answers, holds it to its limits, and finds out why it died.
package host

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"hanoikit/grader/guest"
	"hanoikit/grader/wire"
)

// A Launcher says how to start a guest.
type Launcher struct {
	Command []string
	Dir     string
	Env     []string // the whole environment; nil means none
	// Sandboxed is set when Command is a sandbox, which sends wire.Launched
	// before the student's code starts. A failure before that is ours.
	Sandboxed bool
	// Slowdown multiplies the limits on CPU time. Zero means one.
	Slowdown int
	// Overhead is the memory that Command may use on top of the limit.
	Overhead int64
	// InProcess, if set, is served in this process, with no limits at all, and
	// the other fields are ignored.
	InProcess guest.Methods
}

// A Mode trades speed against what can be said of a failure.
type Mode int

const (
	// Quick discards prints and sends answers in bulk. If the guest dies,
	// neither the call nor the reason is known.
	Quick Mode = iota
	// Careful keeps prints, and sends each answer before the next call.
	Careful
	// Muted is Careful without the prints.
	Muted
)

// A Guest is a student's code, running. It is not safe for concurrent use.
// Its methods return a *Failure for what the student's code did, and any other
// error for a fault of ours. After any error it is good only for Stop, unless
// the cause is Todo.
type Guest struct {
	// Untidy is set if start-up left goroutines running or much memory in use.
	Untidy bool

	mode     Mode
	process  *process // nil when in process
	requests io.WriteCloser
	replies  *wire.Reader
	hangUp   func() error
	pending  []byte
}

// Start starts a guest and waits, within limits, for its start-up to finish.
// The guest is ended when ctx is.
func (l *Launcher) Start(ctx context.Context, mode Mode, limits Limits) (*Guest, error) {
	g := &Guest{mode: mode}
	if l.InProcess != nil {
		requests, toGuest := io.Pipe()
		replies, fromGuest := io.Pipe()
		go func() {
			defer func() { _ = fromGuest.Close() }()
			guest.Serve(requests, fromGuest, l.InProcess)
		}()
		g.requests, g.replies, g.hangUp = toGuest, wire.NewReader(replies), replies.Close
	} else {
		p, err := l.spawn(ctx, mode == Careful, limits)
		if err != nil {
			return nil, err
		}
		g.process, g.requests, g.replies, g.hangUp = p, p.requests, wire.NewReader(p), p.replies.Close
	}
	if err := g.greet(l.Sandboxed, limits); err != nil {
		g.Stop()
		return nil, err
	}
	return g, nil
}

func (g *Guest) greet(sandboxed bool, limits Limits) error {
	if sandboxed {
		g.process.watch.allow(Limits{CPU: launchTime, Asleep: launchTime, Memory: launchMemory})
		if kind, _, err := g.replies.Next(); err != nil || kind != wire.Launched {
			return g.sandboxFailure()
		}
		g.process.watch.allow(limits)
	}
	kind, _, err := g.next()
	if err != nil {
		return err
	}
	if kind == wire.Launched && sandboxed {
		return g.sandboxFailure()
	}
	if kind != wire.Ready && kind != wire.Untidy {
		return &Failure{Cause: Garbled}
	}
	g.Untidy = kind == wire.Untidy
	return nil
}

func (g *Guest) sandboxFailure() error {
	why := g.process.autopsy()
	return errors.New("the sandbox did not start: " + cmp.Or(strings.TrimSpace(g.process.output.Prints()), why.Error()))
}

// Begin directs later calls to a method of a new Solution, with a new allowance.
func (g *Guest) Begin(method string, limits Limits) {
	g.pending = wire.AppendFrame(nil, wire.Method, []byte(method))
	if g.process != nil {
		g.pending = wire.AppendFrame(g.pending, wire.Memory, wire.AppendInt(nil, limits.Memory))
		g.process.watch.allow(limits)
	}
}

// Ask makes calls, given as encoded arguments, and hands each answer to accept,
// which must not keep it. If accept returns false, Ask returns at once, and the
// guest is good only for Stop.
func (g *Guest) Ask(calls [][]byte, accept func(answer []byte) bool) error {
	request := g.pending
	g.pending = nil
	var batch []byte
	for _, args := range calls {
		batch = append(wire.AppendUint(batch, uint64(len(args))), args...)
	}
	for part := range slices.Chunk(batch, wire.MaxAnswer) { // the guest joins them again
		request = wire.AppendFrame(request, wire.Calls, part)
	}
	run := wire.RunStepwise
	if g.mode == Quick {
		run = wire.Run
	}
	// A guest that does not read must not block us. If it has died, the
	// replies will say so.
	go func() { _, _ = g.requests.Write(wire.AppendFrame(request, run, nil)) }()

	for range calls {
		kind, body, err := g.next()
		if err != nil {
			return err
		}
		if kind != wire.Answer {
			return failureOf(kind, body)
		}
		if !accept(body) {
			break
		}
	}
	return nil
}

func (g *Guest) next() (wire.Kind, []byte, error) {
	kind, body, err := g.replies.Next()
	switch {
	case err == nil:
		return kind, body, nil
	case errors.Is(err, wire.ErrMalformed) || g.process == nil:
		return 0, nil, &Failure{Cause: Garbled}
	default:
		return 0, nil, g.process.autopsy()
	}
}

func failureOf(kind wire.Kind, body []byte) *Failure {
	switch kind {
	case wire.Todo:
		return &Failure{Cause: Todo, Frames: studentFrames(string(body))}
	case wire.Panic:
		reason, stack, _ := bytes.Cut(body, []byte{0})
		return &Failure{Cause: Panicked, Reason: string(reason), Frames: studentFrames(string(stack))}
	case wire.TooLarge:
		return &Failure{Cause: TooLarge}
	default:
		return &Failure{Cause: Garbled}
	}
}

// Stop ends the guest, and returns what it printed if its mode is Careful.
func (g *Guest) Stop() *Output {
	output := &Output{}
	if g.process != nil {
		g.process.end()
		output = &g.process.output
	}
	_ = g.requests.Close()
	_ = g.hangUp()
	return output
}
