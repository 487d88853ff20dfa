package author

import (
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"hanoikit/grader/instructor"
	"hanoikit/reference"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"grade": func() { instructor.Main(reference.Kit()) }})
}
