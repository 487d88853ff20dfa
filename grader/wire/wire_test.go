package wire_test

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hanoikit/grader/wire"
	"hanoikit/puzzle"
)

type everything struct {
	States []puzzle.Towers
	Moves  []puzzle.Move
	Lines  []string
	Count  uint64
	Legal  bool
	Err    error
}

var sample = everything{
	States: []puzzle.Towers{{{2, 1}, {}, {3}}}, Moves: []puzzle.Move{{Disk: math.MinInt, From: math.MaxInt, To: -1}},
	Lines: []string{"", "\xff"}, Count: math.MaxUint64, Legal: true, Err: fmt.Errorf("at 3: %w", puzzle.ErrOrder),
}

func TestAValueSurvivesTheTrip(t *testing.T) {
	var got everything
	require.NoError(t, wire.Decode(wire.Append(nil, reflect.ValueOf(sample)), reflect.ValueOf(&got).Elem()))
	assert.ErrorIs(t, got.Err, puzzle.ErrOrder)
	assert.NotErrorIs(t, got.Err, puzzle.ErrFormat)
	assert.EqualError(t, got.Err, sample.Err.Error())
	got.Err = sample.Err
	assert.Equal(t, sample, got)
}

func FuzzReplies(f *testing.F) {
	f.Add(wire.AppendFrame(nil, wire.Answer, wire.Append(nil, reflect.ValueOf(sample))))
	f.Add(wire.AppendFrame(nil, wire.Answer, wire.AppendUint(nil, math.MaxUint64)))
	f.Add([]byte("a\xff\xff\xff\xff"))
	f.Fuzz(func(t *testing.T, stream []byte) {
		frames := wire.NewReader(bytes.NewReader(stream))
		for {
			_, body, err := frames.Next()
			if err != nil {
				return
			}
			require.LessOrEqual(t, len(body), len(stream))
			var first, second everything
			if err := wire.Decode(body, reflect.ValueOf(&first).Elem()); errors.Is(err, wire.ErrMalformed) {
				continue
			}
			require.NoError(t, wire.Decode(wire.Append(nil, reflect.ValueOf(first)), reflect.ValueOf(&second).Elem()))
			first.Err, second.Err = nil, nil
			require.Equal(t, first, second)
		}
	})
}
