//go:build unix

package proc

import (
	"os/exec"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestRunEndsACommandAtItsBounds(t *testing.T) {
	spin := func() *exec.Cmd {
		return exec.Command("sh", "-c", `i=0; while [ $i -lt 20000000 ]; do i=$((i+1)); done`)
	}
	_, err := Run(t.Context(), spin(), Bounds{CPU: 100 * time.Millisecond, Memory: 1 << 30})
	assert.ErrorIs(t, err, ErrTime)
	_, err = Run(t.Context(), spin(), Bounds{CPU: time.Minute, Memory: 1})
	assert.ErrorIs(t, err, ErrMemory)

	output, err := Run(t.Context(), exec.Command("sh", "-c", "sleep 0.3; head -c 1000000 /dev/zero"), Bounds{CPU: 200 * time.Millisecond, Memory: 1 << 30})
	assert.NoError(t, err, "waiting is not CPU time")
	assert.Len(t, output, maxOutput)
}

func TestParsePS(t *testing.T) {
	for line, want := range map[string]Usage{
		"  0:01.50   2048 R+\n": {CPU: 1500 * time.Millisecond, Memory: 2 << 20},
		" 01:00:02 1 Ss\n":      {CPU: time.Hour + 2*time.Second, Memory: 1 << 10, Asleep: true},
		"0:00,25 4 I":           {CPU: 250 * time.Millisecond, Memory: 4 << 10, Asleep: true},
	} {
		got, ok := parsePS(line)
		assert.True(t, ok)
		assert.Equal(t, want, got)
	}
	_, ok := askPS(1 << 30)
	assert.False(t, ok, "there is no such process")
}

func TestAGroupDiesWithItsPipe(t *testing.T) {
	group, err := newDoomedGroup()
	require.NoError(t, err)
	child := exec.Command("sleep", "60")
	group.enrol(child)
	require.NoError(t, child.Start())
	require.NoError(t, group.pipe.Close())
	require.Error(t, child.Wait())
	assert.True(t, Interrupted(child.ProcessState))
}
