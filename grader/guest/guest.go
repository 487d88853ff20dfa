// Package guest runs inside the process that holds a student's code. It calls
// methods and sends back what they return; it never judges.
//
// It is linked once for each submission, so it imports little, and not fmt.
package guest

import (
	"io"
	"os"
	"reflect"
	"runtime"
	"runtime/debug"
	"slices"

	"hanoikit/grader/wire"
)

// Flag marks a guest's command line, which ends: Flag, then the numbers of the
// pipe for requests and of the pipe for replies.
const Flag = "hanoikit-guest"

const (
	maxStack   = 32 << 20
	tidyHeap   = 16 << 20
	flushAfter = 32 << 10
)

// Methods maps a name such as "hanoi.Solve" to the method expression
// (*hanoi.Solution).Solve.
type Methods map[string]reflect.Value

// Wanted reports whether this process was started to be a guest.
func Wanted() bool {
	return len(os.Args) > 3 && os.Args[len(os.Args)-3] == Flag
}

// Main serves methods to the process that started this one, and exits.
func Main(methods Methods) {
	debug.SetMaxStack(maxStack)
	// One processor makes CPU time the same on every machine.
	runtime.GOMAXPROCS(1)
	requests, replies := Pipes()
	Serve(requests, replies, methods)
	os.Exit(0)
}

// Serve answers requests until they end or a reply cannot be sent.
func Serve(requests io.Reader, replies io.Writer, methods Methods) {
	if _, err := replies.Write(wire.AppendFrame(nil, greeting(), nil)); err != nil {
		return
	}
	var (
		frames  = wire.NewReader(requests)
		current *method
		calls   [][]byte
	)
	for {
		kind, body, err := frames.Next()
		if err != nil {
			return
		}
		switch kind {
		case wire.Method:
			current = bind(methods[string(body)])
		case wire.Call:
			calls = append(calls, slices.Clone(body))
		default:
			if run(current, calls, replies, kind == wire.RunStepwise) != nil {
				return
			}
			calls = calls[:0]
		}
	}
}

func greeting() wire.Kind {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	if runtime.NumGoroutine() > 1 || stats.HeapAlloc > tidyHeap {
		return wire.Untidy
	}
	return wire.Ready
}

// run makes the calls in order, up to the first that gives no answer.
func run(m *method, calls [][]byte, replies io.Writer, stepwise bool) error {
	var pending []byte
	for i, args := range calls {
		kind, body := m.call(args)
		pending = wire.AppendFrame(pending, kind, body)
		stop := kind != wire.Answer || i == len(calls)-1
		if stop || stepwise || len(pending) > flushAfter {
			if _, err := replies.Write(pending); err != nil || stop {
				return err
			}
			pending = pending[:0]
		}
	}
	return nil
}
