package plain_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"hanoikit/grader/plain"
)

func TestNothingIsLeftForATerminalToObey(t *testing.T) {
	const unruly = "Zoë\x1b[2J\r\u009b\u202e\u2028\xff\r\n\t."
	assert.Equal(t, `Zoë\x1b[2J\x0d\u009b\u202e\u2028\xff`+"\n\t.", plain.Text(unruly))
	assert.Equal(t, `Zoë\x1b[2J\x0d\u009b\u202e\u2028\xff\n\t.`, plain.Line(unruly))
	assert.Equal(t, "éé...", plain.Cut("éééééé", 5))
}

func TestEachEncodingIsRecognised(t *testing.T) {
	const text = "id,name\r\n1,Zoë’s €\r\n"
	for _, encoding := range []plain.Encoding{plain.UTF8, plain.UTF8BOM, plain.UTF16LE, plain.UTF16BE, plain.Windows1252} {
		got, recognised := plain.Decode(encoding.Encode(text))
		assert.Equal(t, text, got)
		assert.Equal(t, encoding, recognised)
	}
	got, _ := plain.Decode([]byte("i\x00d\x00"))
	assert.Equal(t, "id", got, "UTF-16 with no mark")
}
