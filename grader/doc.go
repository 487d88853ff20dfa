// Package grader defines a course and its checks, and runs those on a student's code.
//
// A course is a value. go test, lab and grade are three drivers that are handed it; each
// supplies a [Program] and renders the results. grade new writes a working course to start from.
//
// # What authors use
//
//   - Here: [Course], [Kit], [Exercise] and [Check]. A check's trial is a [Comparison] or a
//     [Sequence], which compare with the model solution as a [Match] says, or a [Property],
//     which has a judge of its own that returns a [Fault].
//   - script: a trial written as a testscript file.
//   - judge and search: inputs and parts of judges.
//   - picture: the drawing that goes with a failure.
//   - gotest, lab and instructor: the three drivers, each called once.
//
// # The machinery
//
// Authors need none of the rest of this package, nor these.
//
//   - source holds files, build compiles them, and internal/salvage reads past slips.
//   - guest runs beside the student's code, host and proc watch it, and wire and literal
//     carry and spell values.
//   - edits makes the small changes to code that grade mutate and lab why try.
//   - course reads course.toml, result holds outcomes, report renders them, and plain keeps text plain.
//
// # The first course
//
// The Towers of Hanoi: catalog, hanoi, hanoing, rings, rules, board and play. The engine
// reaches them only from files named released.go, which no other course is given.
//
// # The instructor's side
//
// Package instructor is the way in. The rest is under internal, at the top of the module.
package grader
