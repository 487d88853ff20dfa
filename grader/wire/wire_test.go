package wire_test

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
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

	Small  []int8
	Bytes  []byte
	Floats []float32
	Sets   map[string]map[rune]struct{}
	Tree   *node
}

type node struct {
	Value    uint16
	Children []*node
}

var sample = everything{
	States: []puzzle.Towers{{{2, 1}, {}, {3}}}, Moves: []puzzle.Move{{Disk: math.MinInt, From: math.MaxInt, To: -1}},
	Lines: []string{"", "\xff"}, Count: math.MaxUint64, Legal: true, Err: fmt.Errorf("at 3: %w", puzzle.ErrOrder),
	Small: []int8{math.MinInt8}, Bytes: []byte{255}, Floats: []float32{0.1, float32(math.Inf(-1))},
	Sets: map[string]map[rune]struct{}{"a": {'é': {}, 'b': {}}, "": {}}, Tree: &node{1, []*node{nil, {2, []*node{}}}},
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

func TestEqualMapsGiveEqualBytes(t *testing.T) {
	m := map[int]string{}
	for i := range 100 {
		m[i] = fmt.Sprint(i)
	}
	assert.Equal(t, wire.Append(nil, reflect.ValueOf(m)), wire.Append(nil, reflect.ValueOf(maps.Clone(m))))
}

func TestDepthIsBounded(t *testing.T) {
	loop := &node{}
	loop.Children = []*node{loop, loop}
	assert.Greater(t, len(wire.Append(nil, reflect.ValueOf(loop))), wire.MaxAnswer)

	var got *node
	assert.ErrorIs(t, wire.Decode(append(bytes.Repeat([]byte{1, 0, 1}, wire.MaxDepth), 0), reflect.ValueOf(&got).Elem()), wire.ErrMalformed)
	assert.NoError(t, wire.Decode(append(bytes.Repeat([]byte{1, 0, 1}, wire.MaxDepth/2-1), 0), reflect.ValueOf(&got).Elem()))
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
			first.Err = nil
			again := wire.Append(nil, reflect.ValueOf(first))
			require.NoError(t, wire.Decode(again, reflect.ValueOf(&second).Elem()))
			require.Equal(t, again, wire.Append(nil, reflect.ValueOf(second))) // as bytes, since NaN is not itself
		}
	})
}
