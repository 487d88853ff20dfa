package salvage

import (
	"bytes"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hanoikit/grader/source"
)

const sound = "package x\n\nimport (\n\t\"fmt\"\n)\n\ntype Solution struct{}\n\nconst usage = `\nfunc inside() {\n`\n\n" +
	"// A is first.\nfunc (Solution) A(n int) int {\n\tif n > 0 {\n\t\treturn len(fmt.Sprint(n, \"}\"))\n\t}\n\treturn 0\n}\n\nfunc b() {}\n"

func open(text []byte) *Package {
	return Open("x", source.Files{"exercises/x/x.go": text}, Options{Exercise: true})
}

func TestAFileThatParsesIsNeverCut(t *testing.T) {
	p := open([]byte(sound))
	assert.Equal(t, sound, string(p.Files["exercises/x/x.go"]))
	assert.False(t, p.Flawed)
}

func FuzzSplit(f *testing.F) {
	for at := 0; at < len(sound); at += 3 {
		f.Add([]byte(sound[:at] + sound[at+1:]))
	}
	for _, stray := range []string{"/*", "`", "“a”", "<<<<<<< a\n", "}\n", "x := 1\n", "import \"os\"\n", "\r\n", "\x00", "\ufeff"} {
		f.Add([]byte(sound + stray + "func init() { c = 1 }\n"))
		f.Add([]byte(stray + sound))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		end := 0
		for _, piece := range split(text) {
			require.True(t, end <= piece.start && piece.start < piece.end && piece.end <= len(text), "%v after %d", piece, end)
			end = piece.end
		}
		p := open(text)
		for _, kept := range p.Files {
			require.True(t, parses(kept), "%q", kept)
			assert.LessOrEqual(t, bytes.Count(kept, []byte("\n")), bytes.Count(text, []byte("\n"))+1, "no line moves down")
			assert.True(t, parses(text) || p.Flawed, "nothing is mended in silence")
		}
	})
}
