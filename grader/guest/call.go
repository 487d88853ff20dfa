package guest

import (
	"errors"
	"reflect"
	"runtime"
	"strconv"

	"hanoikit/grader/wire"
	"hanoikit/puzzle"
)

const maxReason = 500

// A method is one of the student's, bound to a Solution of its own.
type method struct {
	function reflect.Value
	args     []reflect.Value // the receiver, then the parameters
	results  []byte
}

func bind(function reflect.Value) *method {
	signature := function.Type()
	m := &method{function: function, args: []reflect.Value{reflect.New(signature.In(0).Elem())}}
	for i := 1; i < signature.NumIn(); i++ {
		m.args = append(m.args, reflect.New(signature.In(i)).Elem())
	}
	return m
}

// call returns the frame that reports one call.
func (m *method) call(args []byte) (kind wire.Kind, body []byte) {
	defer func() {
		if reason := recover(); reason != nil {
			kind, body = reportPanic(reason)
		}
	}()
	if err := wire.Decode(args, m.args[1:]...); err != nil {
		panic(err)
	}
	goroutines := runtime.NumGoroutine()
	results := m.function.Call(m.args)
	if runtime.NumGoroutine() > goroutines {
		// If a goroutine left behind is going to panic, let it do so during
		// the call that started it.
		runtime.Gosched()
	}
	m.results = m.results[:0]
	for _, result := range results {
		m.results = wire.Append(m.results, result)
	}
	if len(m.results) > wire.MaxAnswer {
		return wire.TooLarge, nil
	}
	return wire.Answer, m.results
}

func reportPanic(reason any) (wire.Kind, []byte) {
	text := "a value of type " + reflect.TypeOf(reason).String()
	switch reason := reason.(type) {
	case error:
		if errors.Is(reason, puzzle.ErrTODO) {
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
