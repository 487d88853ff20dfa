package guest

import (
	"io"
	"runtime"
	"slices"
	"strconv"

	"hanoikit/grader/wire"
)

const (
	maxReason  = 500
	flushAfter = 32 << 10
)

// A caller calls one method, and keeps its buffers from call to call.
type caller struct {
	method           Method
	args             wire.Decoder
	results, pending []byte
}

// run makes the calls in order, up to the first that gives no answer.
func (c *caller) run(calls []byte, replies io.Writer, stepwise bool) (err error) {
	c.pending = c.pending[:0]
	defer func() {
		if reason := recover(); reason != nil {
			kind, body := reportPanic(reason)
			c.pending = wire.AppendFrame(c.pending, kind, body)
		}
		if err == nil && len(c.pending) > 0 {
			_, err = replies.Write(c.pending)
		}
	}()
	var batch wire.Decoder
	goroutines := runtime.NumGoroutine()
	for batch.Reset(calls); batch.More() && err == nil; {
		c.args.Reset(batch.Bytes())
		c.results = c.method(&c.args, c.results[:0])
		if runtime.NumGoroutine() > goroutines {
			// If a goroutine left behind is going to panic, let it do so during
			// the call that started it.
			runtime.Gosched()
		}
		if len(c.results) > wire.MaxAnswer {
			c.pending = wire.AppendFrame(c.pending, wire.TooLarge, nil)
			break
		}
		c.pending = wire.AppendFrame(c.pending, wire.Answer, c.results)
		if stepwise || len(c.pending) > flushAfter {
			_, err = replies.Write(c.pending)
			c.pending = c.pending[:0]
		}
	}
	return err
}

func reportPanic(reason any) (wire.Kind, []byte) {
	text := "a value that is neither a string nor an error"
	switch reason := reason.(type) {
	case error:
		if slices.Contains(wire.Names(reason), "ErrTODO") {
			return wire.Todo, appendStack(nil)
		}
		text = reason.Error()
	case string:
		text = reason
	case int:
		text = strconv.Itoa(reason)
	}
	return wire.Panic, appendStack(append([]byte(text[:min(len(text), maxReason)]), 0))
}

// appendStack adds the calls in progress in the form of the runtime's traces.
func appendStack(buf []byte) []byte {
	var callers [64]uintptr
	frames := runtime.CallersFrames(callers[:runtime.Callers(0, callers[:])])
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		buf = append(buf, frame.Function+"()\n\t"+frame.File+":"+strconv.Itoa(frame.Line)+"\n"...)
	}
	return buf
}
