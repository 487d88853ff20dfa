// Grade is the instructor's command.
package main

import (
	"basics/reference"

	"hanoikit/grader/instructor"
)

func main() { instructor.Main(reference.Kit()) }
