package grader

import (
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
	"sync"

	"hanoikit/grader/guest"
	"hanoikit/grader/wire"
)

// A Model returns the model solution's encoded results for a call, given a full name such
// as "hanoi.Solve". It must be safe for concurrent use.
type Model func(method string, args []byte) ([]byte, error)

var errModelPanics = errors.New("the model solution panics")

// ModelOf returns the Model that calls some methods in this process, each time on a new Solution.
func ModelOf(methods guest.Methods) Model {
	var mu sync.Mutex // a model solution need not be safe for concurrent use
	return func(name string, args []byte) (answer []byte, err error) {
		mu.Lock()
		defer mu.Unlock()
		defer func() {
			if reason := recover(); reason != nil {
				answer, err = nil, fmt.Errorf("%w: %v", errModelPanics, reason)
			}
		}()
		if methods[name] == nil {
			return nil, fmt.Errorf("there is no model solution of %s", name)
		}
		var d, step wire.Decoder
		d.Reset(args)
		method := methods[name]()
		if !strings.HasSuffix(name, guest.Steps) {
			answer = method(&d, nil)
		}
		for d.More() { // a whole sequence, each step and each answer after its length
			step.Reset(d.Bytes())
			answer = wire.AppendString(answer, string(method(&step, nil)))
		}
		if len(answer) > wire.MaxAnswer {
			return nil, fmt.Errorf("the model solution's answer refers to itself, or passes the limit of %d MiB or a depth of %d", wire.MaxAnswer>>20, wire.MaxDepth)
		}
		return answer, nil
	}
}

// The line of an exercise's Digests that records a whole answer is a digest of the call,
// one of these marks, and the answer.
const (
	answerMark = " ="
	panicMark  = " !"
)

// Recording returns a Model that hands record the line of Digests for each answer that it gives.
func (m Model) Recording(record func(line string)) Model {
	return func(method string, args []byte) ([]byte, error) {
		answer, err := m(method, args)
		if err == nil {
			record(callDigest(method, args) + answerMark + base64.RawStdEncoding.EncodeToString(answer))
		} else if errors.Is(err, errModelPanics) {
			record(callDigest(method, args) + panicMark)
		}
		return answer, err
	}
}

// recordedModel is the model that ships: it knows the public inputs only.
func recordedModel(digests string) Model {
	lines := sync.OnceValue(func() map[string]string {
		byCall := map[string]string{}
		for line := range strings.Lines(digests) {
			if call, rest, _ := strings.Cut(strings.TrimSpace(line), " "); strings.IndexAny(rest, "=!") == 0 {
				byCall[call] = " " + rest
			}
		}
		return byCall
	})
	return func(method string, args []byte) ([]byte, error) {
		switch rest := lines()[callDigest(method, args)]; rest {
		case "":
			return nil, errors.New(notRecorded)
		case panicMark:
			return nil, errModelPanics
		default:
			return base64.RawStdEncoding.DecodeString(rest[len(answerMark):])
		}
	}
}
