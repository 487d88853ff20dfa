package gotest

import (
	"flag"
	"os"
	"regexp"
	"runtime/debug"
	"strings"
	"testing"

	"hanoikit/grader/guest"
	"hanoikit/grader/host"
)

var inProcess = flag.Bool("inprocess", false, "run the methods in the test itself, with no limits: for -cover")

// What the race detector adds to the limits.
const (
	raceSlowdown = 20
	raceOverhead = 2 << 30
)

func buildSetting(key string) string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == key {
				return setting.Value
			}
		}
	}
	return ""
}

// isInProcess is true under a debugger too, which builds with no optimisation, and cannot stop in another process.
func isInProcess() bool { return *inProcess || strings.Contains(buildSetting("-gcflags"), "-N") }

func launcher(t *testing.T, methods guest.Methods) *host.Launcher {
	if isInProcess() {
		return &host.Launcher{InProcess: methods}
	}
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	l := &host.Launcher{Command: []string{self, "-test.run=^" + regexp.QuoteMeta(t.Name()) + "$"}}
	if buildSetting("-race") == "true" {
		l.Slowdown, l.Overhead = raceSlowdown, raceOverhead
	}
	return l
}
