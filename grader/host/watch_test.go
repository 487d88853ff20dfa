package host

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hanoikit/grader/proc"
)

func TestTimeByTheClockIsNeverTheStudents(t *testing.T) {
	for want, measured := range map[error]bool{proc.ErrStalled: true, errUnmeasured: false} {
		w := watch{slowdown: 1}
		w.allow(Limits{CPU: time.Second, Asleep: time.Second})
		w.await()
		for range 1000 {
			assert.NoError(t, w.sample(proc.Usage{}, measured))
		}
		w.since, w.measuredAt = w.since.Add(-time.Hour), w.measuredAt.Add(-time.Hour)
		assert.ErrorIs(t, w.sample(proc.Usage{}, measured), want)
	}
}

func TestALateCallIsNamedForWhereMostOfItsTimeWent(t *testing.T) {
	for want, asleep := range map[Cause][]bool{
		OutOfTime: {false, false, false, true, true},
		Blocked:   {true, true, true, false, false},
	} {
		w := watch{slowdown: 1}
		w.allow(Limits{CPU: time.Minute, Asleep: time.Minute, Call: 4 * proc.Tick})
		w.await()
		var usage proc.Usage
		require.NoError(t, w.sample(usage, true))
		for _, usage.Asleep = range asleep {
			if !usage.Asleep {
				usage.CPU += proc.Tick
			}
			_ = w.sample(usage, true)
		}
		assert.Equal(t, &Failure{Cause: want, Last: 5 * proc.Tick}, w.verdict())
	}
}
