//go:build unix

package host

import (
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"hanoikit/grader/proc"
)

func TestWaitingForUsToReadIsNoSleepOfTheStudents(t *testing.T) {
	for name, guestWith := range map[string]func(*os.File) *process{
		"replies": func(pipe *os.File) *process { return &process{replies: pipe} },
		"prints":  func(pipe *os.File) *process { return &process{prints: pipe} },
	} {
		t.Run(name, func(t *testing.T) {
			ours, theirs, err := os.Pipe()
			require.NoError(t, err)
			defer closeAll(ours, theirs)
			p := guestWith(ours)
			p.watch.slowdown = 1
			p.watch.allow(Limits{CPU: time.Minute, Asleep: proc.Tick / 2})
			p.watch.await()

			_, err = theirs.WriteString("x")
			require.NoError(t, err)
			require.NoError(t, p.sample(proc.Usage{Asleep: true}, true))

			_, err = ours.Read(make([]byte, 1))
			require.NoError(t, err)
			require.Equal(t, &Failure{Cause: Blocked, Last: proc.Tick}, p.sample(proc.Usage{Asleep: true}, true))
		})
	}
}
