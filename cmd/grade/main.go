// Grade is the instructor's command: it marks a class, publishes the assignment,
// and shows the model solutions at work.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	_ "time/tzdata" // a late policy's zone must mean the same on every machine

	"hanoikit/grader/plain"
	"hanoikit/internal/class"
	"hanoikit/internal/engine"
	"hanoikit/internal/sandbox"
)

// version is set by scripts/release.sh.
var version string

const softMemoryLimit = 192 << 20

// An exitCode ends the program with nothing more to say.
type exitCode int

func (e exitCode) Error() string { return fmt.Sprint("exit ", int(e)) }

func main() {
	sandbox.Main()
	// The heap is small, and the processors are better spent on students' code.
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(softMemoryLimit)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	err := rootCommand().ExecuteContext(ctx)
	interrupted := ctx.Err() != nil
	stop()
	code := exitCode(2)
	switch {
	case err == nil:
		code = 0
	case errors.As(err, &code):
	case interrupted:
		notify("interrupted; run the same command again to finish")
	default:
		notify(err.Error())
	}
	os.Exit(int(code))
}

func notify(message string) { fmt.Fprintln(os.Stderr, "grade:", class.Inert(plain.Text(message))) }

func describeVersion() string {
	release := version
	if info, ok := debug.ReadBuildInfo(); ok && release == "" {
		release = info.Main.Version
	}
	return fmt.Sprintf("%s (checks %s)", release, engine.Version())
}
