// Package instructor is the instructor's command, for any course. No starter has it.
package instructor

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"
	_ "time/tzdata" // a late policy's zone must mean the same on every machine

	"github.com/spf13/cobra"

	"hanoikit/grader"
	"hanoikit/grader/internal/scratch"
	"hanoikit/internal/instructor/cli"
	"hanoikit/internal/machinery/engine"
	"hanoikit/internal/machinery/sandbox"
)

const (
	// garbagePercent keeps the largest classes within a gigabyte.
	garbagePercent = 75
	// grace is how long a command has to stop by itself after Ctrl-C. Every file is written
	// whole or not at all, so one that is busy reading or writing is simply left.
	grace = 400 * time.Millisecond
)

// Main runs grade for a course, with any commands of its own, and exits.
func Main(kit grader.Kit, own ...*cobra.Command) {
	sandbox.Main()
	debug.SetGCPercent(garbagePercent)
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	ended := make(chan error, 2)
	go func() { ended <- rootCommand(kit, own).ExecuteContext(ctx) }()
	context.AfterFunc(ctx, func() {
		time.Sleep(grace)
		ended <- ctx.Err()
	})
	err := <-ended
	interrupted := ctx.Err() != nil
	scratch.RemoveAll()
	stop()
	code := cli.ExitCode(2)
	switch {
	case err == nil:
		code = 0
	case errors.As(err, &code):
	case interrupted:
		cli.Notify("interrupted; run the same command again to finish")
	default:
		cli.Notify(err.Error())
	}
	os.Exit(int(code))
}

func describeVersion(kit grader.Kit) string {
	release := kit.Version
	if info, ok := debug.ReadBuildInfo(); ok && release == "" {
		release = info.Main.Version
	}
	return fmt.Sprintf("%s (checks %s)", release, engine.Version(kit))
}
