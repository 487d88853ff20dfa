package host

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"sync"
	"time"

	"hanoikit/grader/guest"
	"hanoikit/grader/proc"
)

const (
	// launchTime and launchMemory are what a sandbox may take before the student's code starts.
	launchTime   = 30 * time.Second
	launchMemory = 1 << 30
	// lastWords is how long a dying guest is given to print its stacks.
	lastWords = 2 * time.Second
)

// A process is a guest in a child process. Reading it yields the replies.
type process struct {
	cmd      *exec.Cmd
	requests *os.File
	replies  *os.File
	prints   *os.File // nil if they are discarded
	output   Output
	watch    watch
	exited   chan struct{}
}

func (l *Launcher) spawn(ctx context.Context, keepPrints bool, limits Limits) (*process, error) {
	cmd := exec.Command(l.Command[0], slices.Concat(l.Command[1:], []string{guest.Flag})...)
	cmd.Dir, cmd.Env = l.Dir, append([]string{}, l.Env...)
	p := &process{cmd: cmd, exited: make(chan struct{})}
	if err := p.connect(keepPrints); err != nil {
		return nil, fmt.Errorf("starting the student's code: %w", err)
	}
	p.watch.slowdown = time.Duration(max(l.Slowdown, 1))
	p.watch.overhead = l.Overhead
	p.watch.allow(limits)
	go p.reap()
	go p.supervise(ctx)
	return p, nil
}

// connect starts the command with its pipes.
func (p *process) connect(keepPrints bool) (err error) {
	var guestRequests, guestReplies, guestPrints *os.File
	defer func() {
		closeAll(guestRequests, guestReplies, guestPrints)
		if err != nil {
			closeAll(p.requests, p.replies, p.prints)
		}
	}()
	if guestRequests, p.requests, err = os.Pipe(); err != nil {
		return err
	}
	if p.replies, guestReplies, err = os.Pipe(); err != nil {
		return err
	}
	if keepPrints {
		if p.prints, guestPrints, err = os.Pipe(); err != nil {
			return err
		}
		p.cmd.Stdout, p.cmd.Stderr = guestPrints, guestPrints
	}
	for _, file := range []*os.File{guestRequests, guestReplies} {
		number, err := proc.Share(p.cmd, file)
		if err != nil {
			return err
		}
		p.cmd.Args = append(p.cmd.Args, number)
	}
	// Standard input stays open and silent, as at a terminal where nobody types.
	if _, err = p.cmd.StdinPipe(); err != nil {
		return err
	}
	return proc.Start(p.cmd)
}

// reap collects the prints, and closes exited once they and the process have ended.
func (p *process) reap() {
	var collector sync.WaitGroup
	if p.prints != nil {
		collector.Go(func() { _, _ = io.Copy(&p.output, p.prints) })
	}
	_ = p.cmd.Wait()
	proc.Kill(p.cmd.Process) // and so whatever it started, which may hold the pipes
	giveUp := time.AfterFunc(lastWords, func() { closeAll(p.prints) })
	collector.Wait()
	giveUp.Stop()
	closeAll(p.prints)
	close(p.exited)
}

func closeAll(files ...*os.File) {
	for _, file := range files {
		_ = file.Close() // a nil file refuses politely
	}
}

func (p *process) Read(buf []byte) (int, error) {
	p.watch.await()
	defer p.watch.heard()
	return p.replies.Read(buf)
}

// supervise ends the process when it passes a limit or ctx ends. If its prints are kept, it is first asked for its stacks.
func (p *process) supervise(ctx context.Context) {
	reason := proc.Watch(ctx, p.cmd.Process, p.exited, p.sample)
	if reason == nil {
		return
	}
	p.watch.condemn(reason)
	if p.prints == nil || ctx.Err() != nil || proc.Quit(p.cmd.Process) != nil || !p.exitsWithin(lastWords) {
		proc.Kill(p.cmd.Process)
	}
}

// sample hands a measurement to the watch. While we have not read all that a guest
// has sent, it may be waiting for us, and that is no sleep of its own.
func (p *process) sample(usage proc.Usage, measured bool) error {
	usage.Asleep = usage.Asleep && !proc.Unread(p.replies) && !proc.Unread(p.prints)
	return p.watch.sample(usage, measured)
}

func (p *process) exitsWithin(wait time.Duration) bool {
	select {
	case <-p.exited:
		return true
	case <-time.After(wait):
		return false
	}
}

func (p *process) end() {
	select {
	case <-p.exited:
	default:
		proc.Kill(p.cmd.Process)
		<-p.exited
	}
}

// autopsy says why the replies ended.
func (p *process) autopsy() error {
	// If the guest lives on, its limits will end it. What it sends now is not for us to read.
	closeAll(p.replies)
	p.watch.await()
	<-p.exited
	crash := p.output.crashReport()
	verdict := p.watch.verdict()
	var failure *Failure
	switch {
	case errors.As(verdict, &failure):
		failure.Frames = studentFrames(crash)
		return failure
	case verdict != nil:
		return verdict
	case proc.Interrupted(p.cmd.ProcessState):
		return fmt.Errorf("the student's code was ended from outside (%s)", p.cmd.ProcessState)
	case refusedMemory(crash) && proc.MemoryCap(p.watch.headroom()) != "":
		return fmt.Errorf("this machine (%s) allows less memory than the course does: raise that limit", proc.MemoryCap(p.watch.headroom()))
	default:
		return diagnose(crash, p.cmd.ProcessState.String())
	}
}
