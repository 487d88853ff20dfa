package host

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAPrintThatLooksLikeACrashHidesNothingAfterIt(t *testing.T) {
	const crash = "panic: boom\n\ngoroutine 1 [running]:\nhanoikit/exercises/x.f()\n\texercises/x/x.go:7\n"
	var output Output
	_, _ = fmt.Fprint(&output, "no panic: ")
	for range 1000 {
		_, _ = fmt.Fprint(&output, strings.Repeat("move ", 200))
	}
	_, _ = fmt.Fprint(&output, crash)
	assert.Greater(t, output.Size, 990_000, "heavy prints earn a second, muted try")
	assert.Equal(t, &Failure{Cause: Panicked, Reason: "boom", Frames: []Frame{{"exercises/x/x.go", 7}}}, diagnose(output.crashReport(), ""))
}

// A guest's prints and last words are as untrusted as its replies.
func FuzzLastWords(f *testing.F) {
	f.Add("x panic: y\n\ngoroutine 1 [running]:\na.f()\n\texercises/a/a.go:7 +0x1\n", 9)
	f.Add("runtime: goroutine stack exceeds\nfatal error: stack overflow\n\n", 3)
	f.Fuzz(func(t *testing.T, text string, split int) {
		var whole, parts Output
		_, _ = whole.Write([]byte(text))
		at := int(uint(split) % uint(len(text)+1))
		_, _ = parts.Write([]byte(text[:at]))
		_, _ = parts.Write([]byte(text[at:]))
		require.True(t, strings.HasPrefix(text, whole.Prints()))
		if len(text) < maxCrash {
			require.Equal(t, whole.Prints(), parts.Prints())
			require.Equal(t, diagnose(whole.crashReport(), ""), diagnose(parts.crashReport(), ""))
		}
	})
}
