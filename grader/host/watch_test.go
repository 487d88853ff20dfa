package host

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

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
