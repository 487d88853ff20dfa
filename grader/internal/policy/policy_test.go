package policy_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"hanoikit/grader/host"
	"hanoikit/grader/internal/policy"
)

var limits = policy.Limits{Small: 8 * time.Second, Large: 1500 * time.Millisecond, Memory: 256 << 20}

func TestWhichTryFollowsWhich(t *testing.T) {
	const done = host.Mode(-1)
	flood := policy.Outcome{Cause: host.OutOfTime, Printed: 1 << 20}
	for name, test := range map[string]struct {
		last    host.Mode
		outcome policy.Outcome
		next    host.Mode
	}{
		"a quick pass stands":                  {host.Quick, policy.Outcome{Passed: true}, done},
		"a stub needs no second try":           {host.Quick, policy.Outcome{Cause: host.Todo}, done},
		"a quick wrong answer decides nothing": {host.Quick, policy.Outcome{}, host.Careful},
		"a quick time-out decides nothing":     {host.Quick, policy.Outcome{Cause: host.OutOfTime}, host.Careful},
		"a full wrong answer stands":           {host.Careful, policy.Outcome{Printed: 1 << 20}, done},
		"a full time-out stands":               {host.Careful, policy.Outcome{Cause: host.OutOfTime, Printed: 100}, done},
		"a time-out while printing is muted":   {host.Careful, flood, host.Muted},
		"nothing follows a muted try":          {host.Muted, flood, done},
	} {
		next, more := policy.Plan{Limits: limits}.Next(policy.Try{Mode: test.last}, test.outcome)
		if !more {
			next.Mode = done
		}
		assert.Equal(t, test.next, next.Mode, name)
	}
}

func TestOnlyTheStatedLimitsCanFailACheck(t *testing.T) {
	for large, stated := range map[bool]host.Limits{
		false: {CPU: 8 * time.Second, Call: 4 * time.Second, Asleep: 3 * time.Second, Memory: 256 << 20},
		true:  {CPU: 1500 * time.Millisecond, Call: 1500 * time.Millisecond, Asleep: 3 * time.Second, Memory: 256 << 20},
	} {
		plan := policy.Plan{Limits: limits, Large: large}
		quick := plan.First()
		assert.Less(t, quick.Limits.CPU, stated.Call)
		full, _ := plan.Next(quick, policy.Outcome{Cause: host.OutOfTime})
		assert.Equal(t, stated, full.Limits)
		plan.Slow = true
		assert.Equal(t, full, plan.First(), "what came before changes no limit")

		muted, _ := plan.Next(full, policy.Outcome{Cause: host.OutOfTime, Printed: 1 << 30})
		assert.Equal(t, 3*stated.CPU, muted.Limits.CPU)
		assert.False(t, muted.Counts(policy.Outcome{Cause: host.OutOfTime}))
		assert.True(t, muted.Counts(policy.Outcome{Passed: true}))
	}
}

func TestABudgetIsSharedOut(t *testing.T) {
	assert.Equal(t, 10*time.Second, policy.Share(100*time.Second, 10, true))
	assert.Equal(t, 40*time.Second, policy.Share(100*time.Second, 10, false))
	assert.Equal(t, 2*time.Second, policy.Share(-time.Minute, 10, false), "no check is left with nothing")
}
