package grader

// HintImports is for an import that is refused.
//
// Deprecated: helper packages may be imported too, and package build words its own hint.
const HintImports = "An exercise may import the standard library, hanoikit/puzzle and your other exercises, and nothing else. " +
	"Put helpers in the exercise's own folder."
