package proc

import (
	"bytes"
	"context"
	"errors"
	"os/exec"
	"time"
)

// ErrTime and ErrMemory report a command that Run ended for using too much.
var (
	ErrTime   = errors.New("too much time")
	ErrMemory = errors.New("too much memory")
)

// ErrStalled reports a process that neither finished nor used up its CPU time
// within a very long time by the clock. That is the machine's fault.
var ErrStalled = errors.New("the machine is too busy to run anything in reasonable time")

// StallFactor is how many times its CPU limit a process may take by the clock.
const StallFactor = 60

const maxOutput = 256 << 10

// Bounds limit a command.
type Bounds struct {
	CPU    time.Duration
	Memory int64
}

// Run runs cmd within bounds and returns the start of its combined output.
func Run(ctx context.Context, cmd *exec.Cmd, bounds Bounds) ([]byte, error) {
	var output cappedBuffer
	cmd.Stdout, cmd.Stderr = &output, &output
	cmd.WaitDelay = time.Minute
	if err := Start(cmd); err != nil {
		return nil, err
	}
	var ended error
	exited := make(chan struct{})
	go func() {
		ended = cmd.Wait()
		close(exited)
	}()

	ctx, cancel := context.WithTimeoutCause(ctx, StallFactor*bounds.CPU, ErrStalled)
	defer cancel()
	reason := Watch(ctx, cmd.Process, exited, func(usage Usage, _ bool) error {
		switch {
		case usage.CPU > bounds.CPU:
			return ErrTime
		case usage.Memory > bounds.Memory:
			return ErrMemory
		default:
			return nil
		}
	})
	if reason == nil {
		return output.kept.Bytes(), ended
	}
	Kill(cmd.Process)
	<-exited
	return output.kept.Bytes(), errors.Join(reason, ended)
}

type cappedBuffer struct{ kept bytes.Buffer }

func (b *cappedBuffer) Write(p []byte) (int, error) {
	b.kept.Write(p[:min(len(p), maxOutput-b.kept.Len())])
	return len(p), nil
}
