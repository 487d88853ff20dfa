package grader

import (
	"slices"

	"hanoikit/grader/guest"
	"hanoikit/grader/host"
	"hanoikit/grader/wire"
)

// A script is a sequence with the model's answers.
type script struct {
	steps []guest.Step // after the setup
	calls [][]byte     // with it
	wants [][]byte
}

func (s script) hasAnswers() bool {
	return slices.ContainsFunc(s.wants, func(want []byte) bool { return len(want) > 0 })
}

// sequences is what all the sequences of one check share.
type sequences struct {
	Setting
	setup []guest.Step
	match Match
}

func (q sequences) script(steps []guest.Step) (script, error) {
	s := script{steps: steps}
	var joined []byte
	for i, step := range slices.Concat(q.setup, steps) {
		step.Fresh = i == 0
		s.calls = append(s.calls, step.Encode())
		joined = wire.AppendString(joined, string(s.calls[i]))
	}
	answers, err := q.model(guest.Steps[1:], joined)
	var d wire.Decoder
	d.Reset(answers)
	for range s.calls {
		s.wants = append(s.wants, d.Bytes())
	}
	return s, err
}

// try makes the calls of some scripts, and returns the first to fail, cut after the step
// that does. It reads every answer, so that the guest can be asked again.
func (q sequences) try(ask Ask, scripts ...script) (failed script, fault *Fault) {
	var calls [][]byte
	var owners [][2]int // of each call: its script, and its place there
	for i, s := range scripts {
		for at, call := range s.calls {
			calls, owners = append(calls, call), append(owners, [2]int{i, at})
		}
	}
	next := 0
	noAnswer := ask(calls, func(i int, answer []byte) *Fault {
		if fault == nil {
			if fault = q.judge(scripts[owners[i][0]], owners[i][1], answer); fault == nil {
				next = i + 1
			}
		}
		return nil
	})
	if noAnswer != nil && (fault == nil || noAnswer.Kind != Kind(host.Panicked)) {
		fault = noAnswer
	}
	if fault == nil {
		return script{}, nil
	}
	owner := owners[min(next, len(owners)-1)]
	s, n := scripts[owner[0]], owner[1]+1
	return script{s.steps[:max(n-len(q.setup), 0)], s.calls[:n], s.wants[:n]}, fault
}

func (q sequences) judge(s script, at int, answer []byte) *Fault {
	if string(answer) == string(s.wants[at]) {
		return nil
	}
	method, _ := q.Interface.MethodByName(guest.DecodeStep(s.calls[at]).Task)
	return q.match.difference(answer, s.wants[at], method)
}

// maxShrinks bounds the tries at a shorter failing sequence.
const maxShrinks = 2000

// batch is how many scripts are sent at once. A wrong answer in one batch is then not hidden by a loop in a later one.
const batch = 50

func (q sequences) examine(ask Ask, scripts []script) *Fault {
	for some := range slices.Chunk(scripts, batch) {
		failed, fault := q.try(ask, some...)
		if fault == nil {
			continue
		}
		if !leavesGuestAlive(fault) {
			return fault
		}
		if failed, fault = q.shrink(ask, failed, fault); !leavesGuestAlive(fault) {
			return fault
		}
		// The last calls made are the ones that the feedback shows.
		last := len(failed.calls) - 1
		if again := ask(failed.calls, func(i int, answer []byte) *Fault { return q.judge(failed, i, answer) }); again != nil {
			fault = again
		} else {
			fault = Wrong.Faultf("these calls failed once, and then passed: something is left over from earlier ones, or is left to chance.")
		}
		fault.Accepts = func(answer []byte) bool { return q.judge(failed, last, answer) == nil }
		return fault
	}
	return nil
}

func leavesGuestAlive(fault *Fault) bool {
	return fault.Kind == Wrong || fault.Kind == Kind(host.Panicked)
}

// shrink leaves out stretches of a failing sequence, ever shorter ones, while it still
// fails. In a starter it can try only what has been recorded.
func (q sequences) shrink(ask Ask, failed script, fault *Fault) (script, *Fault) {
	tries := 0
	for shrunk := true; shrunk; {
		shrunk = false
		for width := len(failed.steps) / 2; width > 0; width-- {
			for at := 0; at+width < len(failed.steps) && tries < maxShrinks; at++ {
				shorter, err := q.script(slices.Delete(slices.Clone(failed.steps), at, at+width))
				if tries++; err != nil {
					continue
				}
				if cut, other := q.try(ask, shorter); other != nil && !leavesGuestAlive(other) {
					return cut, other
				} else if other != nil {
					failed, fault, shrunk, at = cut, other, true, at-1
				}
			}
		}
	}
	return failed, fault
}
