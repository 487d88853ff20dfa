package host

import (
	"errors"
	"fmt"
	"sync"
	"time"

	"hanoikit/grader/proc"
)

const maxThreads = 256

// errUnmeasured is no failure of the student's: time by the clock says as much of the machine as of the code.
var errUnmeasured = errors.New("the code ran for a long time, and this machine does not say how much CPU time that was (is /proc or ps missing?): grade it on another")

// Limits are what a guest may use for one check, or for start-up.
type Limits struct {
	CPU time.Duration
	// Call, if set, is the time that may pass between two answers.
	Call time.Duration
	// Asleep is the time that may be spent waiting, as in Sleep or for input.
	Asleep time.Duration
	Memory int64
	// Clock, if set, is the time that may pass, however busy the machine is.
	Clock time.Duration
}

// A watch keeps the account of one guest against its limits.
type watch struct {
	slowdown time.Duration
	overhead int64

	mu         sync.Mutex
	limits     Limits
	since      time.Time
	measuredAt time.Time
	lastCPU    time.Duration // at the last sample, or -1 before the first
	used       time.Duration
	asleep     time.Duration
	silent     time.Duration // used or slept since the last reply
	napped     time.Duration // the part of silent that was slept
	awaiting   bool          // whether we wait for the guest, rather than it for us
	reason     error
}

func (w *watch) allow(limits Limits) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.limits, w.since, w.measuredAt, w.lastCPU = limits, time.Now(), time.Now(), -1
	w.used, w.asleep, w.silent, w.napped = 0, 0, 0, 0
}

// headroom returns what a guest within its limit may ask of the system, which is more than it touches.
func (w *watch) headroom() int64 {
	w.mu.Lock()
	defer w.mu.Unlock()
	return 2*w.limits.Memory + w.overhead + 128<<20
}

func (w *watch) await() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.awaiting = true
}

func (w *watch) heard() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.awaiting, w.silent, w.napped = false, 0, 0
}

func (w *watch) condemn(reason error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.reason = reason
}

func (w *watch) verdict() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.reason
}

// sample takes one measurement, and returns why the guest may not go on, or nil.
func (w *watch) sample(usage proc.Usage, measured bool) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !measured {
		if w.awaiting && time.Since(w.measuredAt) > 2*(w.limits.CPU*w.slowdown+w.limits.Asleep)+time.Second {
			w.reason = errUnmeasured
		}
		return w.reason
	}
	w.measuredAt = time.Now()
	if w.lastCPU >= 0 && usage.CPU > w.lastCPU {
		gain := (usage.CPU - w.lastCPU) / w.slowdown
		w.used += gain
		w.silent += gain
	}
	w.lastCPU = max(w.lastCPU, usage.CPU)
	if usage.Asleep && w.awaiting {
		w.asleep += proc.Tick
		w.silent += proc.Tick
		w.napped += proc.Tick
	}

	overCall := w.limits.Call > 0 && w.silent > w.limits.Call
	late := func(cause Cause, reason string) *Failure {
		return &Failure{Cause: cause, Reason: reason, Earlier: w.used + w.asleep - w.silent, Last: w.silent}
	}
	switch {
	case usage.Memory > w.limits.Memory+w.overhead:
		w.reason = &Failure{Cause: OutOfMemory}
	case usage.Threads > maxThreads:
		w.reason = &Failure{Cause: OutOfMemory, Reason: fmt.Sprint(maxThreads, " threads")}
	case w.asleep > w.limits.Asleep, overCall && w.napped > w.silent/2:
		w.reason = late(Blocked, "")
	case w.used > w.limits.CPU, overCall:
		w.reason = late(OutOfTime, "")
	case w.limits.Clock > 0 && time.Since(w.since) > w.limits.Clock:
		w.reason = late(OutOfTime, ByTheClock)
	case w.awaiting && time.Since(w.since) > proc.StallFactor*(w.limits.CPU*w.slowdown+w.limits.Asleep):
		w.reason = proc.ErrStalled
	}
	return w.reason
}
