package grader

import "bytes"

// maxShared is so many calls that each takes less time than looking it up would.
const maxShared = 3000

// An answerBook holds what one method answered in its earlier checks, so that a call is made
// once though several checks judge it. It is only for a method with nowhere to keep anything.
type answerBook struct {
	method  string
	answers map[string][]byte // by arguments
	reused  int               // by the last exam
}

// sharing returns an exam that asks only what earlier ones have not.
func (b *answerBook) sharing(method string, exam Exam) Exam {
	if b.method != method {
		*b = answerBook{method: method, answers: map[string][]byte{}}
	}
	b.reused = 0
	return func(ask Ask) *Fault {
		return exam(func(calls [][]byte, judge func(int, []byte) *Fault) *Fault { return b.ask(ask, calls, judge) })
	}
}

func (b *answerBook) ask(ask Ask, calls [][]byte, judge func(int, []byte) *Fault) *Fault {
	if len(calls) > maxShared {
		return ask(calls, judge)
	}
	known := make([][]byte, len(calls))
	var unknown [][]byte
	for i, args := range calls {
		if known[i] = b.answers[string(args)]; known[i] == nil {
			unknown = append(unknown, args)
		}
	}
	// A judge gets the answers in the order of its calls.
	next := 0
	judgeKnown := func() (fault *Fault) {
		for ; fault == nil && next < len(calls) && known[next] != nil; next++ {
			fault = judge(next, known[next])
			b.reused++
		}
		return fault
	}
	if fault := judgeKnown(); fault != nil || len(unknown) == 0 {
		return fault
	}
	return ask(unknown, func(i int, answer []byte) *Fault {
		if fault := judge(next, answer); fault != nil {
			return fault
		}
		b.answers[string(unknown[i])] = bytes.Clone(answer)
		next++
		return judgeKnown()
	})
}
