// Package reference is the course as only its instructor has it. The model solutions are
// in the folders below.
package reference

import (
	course "basics"
	"basics/grader/catalog"

	"hanoikit/grader"
)

// hidden are checks for the mark of record only. No starter has them.
var hidden = []grader.Check{{
	ID: "text/Initials/blank", Points: 1, Rule: "A phrase with no words has no initials.",
	Trial: grader.Comparison[string]{Examples: []string{"", " "}},
}}

// Kit returns the course with its model solutions and hidden checks.
func Kit() grader.Kit {
	return grader.Kit{Course: catalog.Course(), Source: course.Source, Solutions: solutions, Hidden: hidden}
}
