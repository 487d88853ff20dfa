package grader

import (
	"context"

	"hanoikit/grader/guest"
	"hanoikit/grader/host"
	"hanoikit/grader/source"
)

// A Program is a student's code, ready to be asked.
type Program struct {
	// Together starts a guest that holds every exercise, if one starts cleanly.
	// Checks do not use it: Alone then returns the same launcher.
	Together *host.Launcher
	// Alone returns the launcher of a guest that holds an exercise, or the reason
	// that there is none.
	Alone func(ctx context.Context, exercise string) (*host.Launcher, *Fault)
	// Unbuilt says, by full name, why a method cannot be called.
	Unbuilt map[string]Fault
	// Sources are the student's files, for pointing at lines and finding what they remember.
	Sources source.Files
}

// UnbuiltMark is what the stand-in for a method that does not compile panics with,
// followed by its key in Unbuilt.
const UnbuiltMark = guest.UnbuiltMark

// Linked returns the program whose every exercise is started by one launcher.
func Linked(launcher *host.Launcher, unbuilt map[string]Fault) *Program {
	return &Program{Unbuilt: unbuilt, Alone: func(context.Context, string) (*host.Launcher, *Fault) { return launcher, nil }}
}
