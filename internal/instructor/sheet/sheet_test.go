package sheet_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hanoikit/grader/plain"
	"hanoikit/internal/instructor/sheet"
)

func TestNoCellStartsAFormula(t *testing.T) {
	assert.Equal(t, "\ufeff'=1+1,' @x,'-2,\\x1b[31m,a\\nb\r\n", string(sheet.ForExcel([][]string{{"=1+1", " @x", "-2", "\x1b[31m", "a\nb"}})))
}

func FuzzSheet(f *testing.F) {
	f.Add([]byte("x\nid;name\r\n1; \"a\nb\";\n\n2"))
	f.Add([]byte("id,b,c\n1,\"x\" ,y\r2,"))
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := sheet.Parse("f", data, sheet.Titled("id"))
		if err != nil {
			return
		}
		for _, row := range s.Rows {
			s.Set(row, len(s.Header.Cells)-1, "4242")
		}
		text, _ := plain.Decode(s.Bytes())
		require.GreaterOrEqual(t, strings.Count(text, "4242"), len(s.Rows))
	})
}
