package host

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAPrintThatLooksLikeACrashHidesNothingAfterIt(t *testing.T) {
	const crash = "panic: boom\n\ngoroutine 1 [running]:\nmain.f()\n\texercises/x/x.go:7\n"
	var output Output
	_, _ = fmt.Fprint(&output, "no panic: ")
	for range 1000 {
		_, _ = fmt.Fprint(&output, strings.Repeat("move ", 200))
	}
	_, _ = fmt.Fprint(&output, crash)
	assert.Greater(t, output.Size, 990_000, "heavy prints earn a second, muted try")
	assert.Equal(t, &Failure{Cause: Panicked, Reason: "boom", Frames: []Frame{{"exercises/x/x.go", 7}}}, diagnose(output.crashReport(), ""))
}
