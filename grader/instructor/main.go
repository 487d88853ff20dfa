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
	_ "time/tzdata" // a late policy's zone must mean the same on every machine

	"github.com/spf13/cobra"

	"hanoikit/grader"
	"hanoikit/internal/instructor/cli"
	"hanoikit/internal/machinery/engine"
	"hanoikit/internal/machinery/sandbox"
)

const softMemoryLimit = 192 << 20

// Main runs grade for a course, with any commands of its own, and exits.
func Main(kit grader.Kit, own ...*cobra.Command) {
	sandbox.Main()
	// The heap is small, and the processors are better spent on students' code.
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(softMemoryLimit)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	err := rootCommand(kit, own).ExecuteContext(ctx)
	interrupted := ctx.Err() != nil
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
