package literal_test

import (
	"math"
	"reflect"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hanoikit/grader/literal"
	"hanoikit/puzzle"
)

func TestWhatIsWrittenReadsBack(t *testing.T) {
	text := []byte("a & 1 'b'")
	for text, want := range map[string]reflect.Value{
		"{{2,1},{},{3}}":                reflect.ValueOf(puzzle.Towers{{2, 1}, {}, {3}}),
		"{{1,0,2}, {-1,0,7}}":           reflect.ValueOf([]puzzle.Move{{Disk: 1, To: 2}, {Disk: -1, To: 7}}),
		`{"", "a\x1b\"b"}`:              reflect.ValueOf([]string{"", "a\x1b\"b"}),
		"18446744073709551615":          reflect.ValueOf(^uint64(0)),
		`{-1: {0.5, +Inf}, 97 'a': {}}`: reflect.ValueOf(map[rune][]float32{-1: {0.5, float32(math.Inf(1))}, 'a': {}}),
		`{&"a & 1 'b'", nil}`:           reflect.ValueOf([]*[]byte{&text, nil}),
		`"1h0m0s"`:                      reflect.ValueOf(time.Hour),
		"false":                         reflect.ValueOf(false),
	} {
		assert.Equal(t, text, literal.Format(want))
		got, err := literal.Parse(text, want.Type())
		require.NoError(t, err)
		assert.Equal(t, want.Interface(), got.Interface())
	}
}

func TestWhatIsNoValueIsRefused(t *testing.T) {
	for _, text := range []string{"", "{1,0}", "{1,0,2,3}", "{1,0,x}", "{1,0,2", "1", "{1,0,2}, {1,0,2}", "{1,0,2}} + T{", "{1,{0},2}"} {
		_, err := literal.Parse(text, reflect.TypeFor[puzzle.Move]())
		assert.ErrorContains(t, err, "is not a value of type puzzle.Move", text)
	}
}
