// Package reference is the Hanoi course as only its instructor has it. The model
// solutions are in the folders below.
package reference

import (
	"hanoikit"
	"hanoikit/grader"
	"hanoikit/grader/catalog"
)

// Kit returns the course with its model solutions.
func Kit() grader.Kit {
	return grader.Kit{Course: catalog.Course(), Source: hanoikit.Source, Solutions: solutions}
}
