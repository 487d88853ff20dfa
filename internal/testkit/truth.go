package testkit

import (
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// A Section is a line that starts "> ", less that mark, and the lines after it.
type Section struct {
	Title string
	Lines []string
}

// Sections reads a file of recorded answers.
func Sections(t testing.TB, path string) []Section {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	var sections []Section
	for block := range strings.SplitSeq(strings.TrimPrefix(strings.TrimSuffix(string(text), "\n"), "> "), "\n> ") {
		lines := strings.Split(block, "\n")
		sections = append(sections, Section{lines[0], lines[1:]})
	}
	require.NotEmpty(t, sections)
	return sections
}

// SeedRapid makes rapid's properties repeatable, unless -rapid.seed says otherwise.
// Call it from TestMain.
func SeedRapid() {
	if flag.Set("rapid.seed", "1883") != nil || flag.Set("rapid.nofailfile", "true") != nil {
		panic("this test does not import rapid")
	}
}
