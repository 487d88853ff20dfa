package source_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"hanoikit/grader/source"
)

const sample = `package x
var table = fill()
var memo = map[int]int{}
func init() { table[0] = 1 }
func fill() []int { quit := 1; return []int{quit} }
func note(n int) { memo[n]++ }
func (s Solution) Reads() int { return table[0] }
func (s Solution) Writes() { note(1) }
func (s Solution) Recalls() int { return memo[1] }
func (s Solution) Leaves() { s.quit() }
func (s Solution) quit() { os.Exit(1) }
func (s Solution) Shadows() int { memo := memo; delete(memo, 1); return 0 }
func (s Solution) Stores() { cache.Store(1, 1) }
var cache sync.Map
`

func TestWhatCodeMayReach(t *testing.T) {
	outline := source.Parse(source.Files{"x.go": []byte(sample)})
	assert.False(t, outline.Remembers("Leaves"))
	for _, method := range []string{"Reads", "Stores", "Writes", "Recalls", "Shadows"} {
		assert.True(t, outline.Remembers(method), method)
	}
	assert.Empty(t, outline.Exits(outline.StartUp), "a local variable is no method")
	if exits := outline.Exits(outline.Methods("Leaves")); assert.Len(t, exits, 1) {
		assert.Equal(t, 11, exits[0].Line)
	}
}

func TestAnExitIsFoundInAHelperPackage(t *testing.T) {
	outline := source.Parse(source.Files{
		"exercises/x/x.go":      []byte("package x\nimport u \"m/exercises/common\"\nfunc init() { u.Must(false) }\nfunc (Solution) F() { regexp.Must() }"),
		"exercises/common/u.go": []byte("package util\nfunc Must(bool) { log.Fatal() }"),
	}).Within("x")
	assert.Len(t, outline.Exits(outline.StartUp), 1)
	assert.Empty(t, outline.Exits(outline.Methods("F")))
}

func FuzzOutline(f *testing.F) {
	f.Add(sample)
	f.Fuzz(func(t *testing.T, text string) {
		outline := source.Parse(source.Files{"x.go": []byte(text)})
		if outline.Remembers("Writes") {
			assert.NotEmpty(t, outline.StartUp, "there is a global variable")
		}
		for _, exit := range outline.Exits(outline.StartUp) {
			assert.LessOrEqual(t, exit.Offset, len(text))
		}
	})
}
