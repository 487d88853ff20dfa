package store_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"hanoikit/internal/instructor/store"
)

func TestEachStudentHasAFileOfTheirOwnOnEverySystem(t *testing.T) {
	ids := []string{"ada", "Ada", "zoë", "zoe\u0308", "a/b", "a:b", "con", "..", strings.Repeat("é", 200), "O'Neil, Jr"}
	names, seen := store.FileNames(ids), map[string]bool{}
	for _, id := range ids {
		assert.False(t, seen[strings.ToLower(names[id])], id)
		assert.Regexp(t, `^[^/:.][^/:]{0,130}$`, names[id])
		seen[strings.ToLower(names[id])] = true
	}
	assert.Equal(t, "O'Neil, Jr", names["O'Neil, Jr"])
}
