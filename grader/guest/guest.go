// Package guest runs inside the process that holds a student's code. It calls
// methods and sends back what they return; it never judges.
//
// It is linked once for each submission, so it imports little.
package guest

import (
	"io"
	"os"
	"runtime"
	"runtime/debug"

	"hanoikit/grader/wire"
)

// Flag marks a guest's command line, which ends: Flag, then the numbers of the
// pipe for requests and of the pipe for replies.
const Flag = "hanoikit-guest"

const (
	maxStack = 32 << 20
	// ballastSize is memory that is never touched. It spaces out the collections of a small heap.
	ballastSize = 16 << 20
	tidyHeap    = ballastSize + 16<<20
)

// Wanted reports whether this process was started to be a guest.
func Wanted() bool {
	return len(os.Args) > 3 && os.Args[len(os.Args)-3] == Flag
}

// Main serves methods to the process that started this one, and exits.
func Main(methods Methods) {
	debug.SetMaxStack(maxStack)
	// One processor makes CPU time the same on every machine.
	runtime.GOMAXPROCS(1)
	ballast := make([]byte, ballastSize)
	requests, replies := Pipes()
	Serve(requests, replies, methods)
	runtime.KeepAlive(ballast)
	os.Exit(0)
}

// Serve answers requests until they end or a reply cannot be sent.
func Serve(requests io.Reader, replies io.Writer, methods Methods) {
	if _, err := replies.Write(wire.AppendFrame(nil, greeting(), nil)); err != nil {
		return
	}
	var (
		frames  = wire.NewReader(requests)
		current caller
		calls   []byte
	)
	for {
		kind, body, err := frames.Next()
		if err != nil {
			return
		}
		switch kind {
		case wire.Method:
			current.method = methods[string(body)]()
		case wire.Memory:
			limitHeap(body)
		case wire.Calls:
			calls = append(calls, body...)
		default:
			if current.run(calls, replies, kind == wire.RunStepwise) != nil {
				return
			}
			calls = calls[:0]
		}
	}
}

// limitHeap makes the collector work before the limit is reached, so that garbage
// does not count. It also undoes what another exercise's code may have set.
func limitHeap(request []byte) {
	var d wire.Decoder
	d.Reset(request)
	debug.SetGCPercent(100)
	debug.SetMemoryLimit(d.Int()/8*7 + ballastSize)
}

func greeting() wire.Kind {
	if runtime.NumGoroutine() > 1 {
		runtime.Gosched() // if one that start-up began is going to panic, let it do so now
	}
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	if runtime.NumGoroutine() > 1 || stats.HeapAlloc > tidyHeap {
		return wire.Untidy
	}
	return wire.Ready
}
