// Grade is the instructor's command: it marks a class, publishes the assignment,
// and shows the model solutions at work.
package main

import (
	"hanoikit/grader/instructor"
	"hanoikit/reference"
)

// version is set by scripts/release.sh.
var version string

func main() {
	kit := reference.Kit()
	kit.Version = version
	instructor.Main(kit, solveCommand(), graphCommand(), playCommand())
}
