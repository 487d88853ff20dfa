package build

import (
	"context"
	"maps"
	"path"
	"slices"

	"hanoikit/grader"
	"hanoikit/grader/internal/salvage"
	"hanoikit/grader/source"
)

// A draft is one compilation of a submission. There is a second only if some
// start-up code has to be cut out.
type draft struct {
	*Builder
	workspace workspace
	sources   source.Files
	crashes   []crash
	units     map[string]*unit // by folder below exercises
	unbuilt   map[string]grader.Fault
}

// A unit is one package of a submission: an exercise, or a helper that one imports.
type unit struct {
	*salvage.Package
	exercise *grader.Exercise // nil for a helper
	rank     int              // an exercise's place in the course, from 1
	imports  []*unit
	state    progress
	cause    *salvage.Cause // why none of it can run
}

type progress int

const (
	waiting progress = iota
	compiling
	finished
)

// withImports returns a unit and all that it imports, directly or not.
func (u *unit) withImports() []*unit {
	all := []*unit{u}
	for i := 0; i < len(all); i++ {
		for _, other := range all[i].imports {
			if !slices.Contains(all, other) {
				all = append(all, other)
			}
		}
	}
	return all
}

// filesOf returns the code of some units as it stands.
func filesOf(units []*unit) source.Files {
	files := source.Files{}
	for _, u := range units {
		maps.Copy(files, u.Files)
	}
	return files
}

// unit returns the package in a folder, or nil if the folder has no code and is no exercise's.
func (d *draft) unit(folder string) *unit {
	if u, known := d.units[folder]; known || folder == "" {
		return u
	}
	files := d.sources.Of(folder)
	maps.DeleteFunc(files, func(name string, _ []byte) bool { return source.FolderOf(name) != folder })
	u := &unit{rank: 1 + slices.IndexFunc(d.options.Exercises, func(e grader.Exercise) bool { return e.Name == folder })}
	if u.rank > 0 {
		u.exercise = &d.options.Exercises[u.rank-1]
	} else if len(files) == 0 {
		return nil
	}
	u.Package = salvage.Open(folder, files, salvage.Options{Exercise: u.rank > 0, Strict: !d.options.Salvage})
	for _, c := range d.crashes {
		u.CutStartUp(c.Suspect, c.detail, c.hint)
	}
	d.units[folder] = u
	return u
}

// compile compiles a unit, after those that it imports.
func (d *draft) compile(ctx context.Context, u *unit) (err error) {
	if u.state != waiting {
		return nil
	}
	u.state = compiling
	defer func() { u.state = finished }()
	if len(u.Files) == 0 {
		u.cause = &salvage.Cause{Subject: "the package " + u.Dir, Trouble: "has no Go file",
			Detail: "Its code belongs in " + source.Path(u.Dir, path.Base(u.Dir)+".go") + "."}
		return nil
	}
	if u.cause, err = u.Compile(importer{ctx, d, u}); u.cause == nil {
		maps.Copy(d.unbuilt, u.StandIns())
	}
	return err
}

// compileExercises compiles every exercise, and returns those of which something can run.
func (d *draft) compileExercises(ctx context.Context) (compiled []*unit, err error) {
	for _, exercise := range d.options.Exercises {
		u := d.unit(exercise.Name)
		switch err := d.compile(ctx, u); {
		case err != nil:
			return nil, err
		case len(u.Files) == 0:
			d.giveUp(u, *grader.Unbuilt.Faultf("No Go file of the exercise %s was handed in.", u.Dir).Hinting(u.cause.Detail))
		case u.cause != nil:
			d.giveUp(u, u.cause.Fault("The package "+u.Dir))
		default:
			compiled = append(compiled, u)
		}
	}
	return compiled, nil
}

// giveUp records a fault for each task of an exercise that has none of its own.
func (d *draft) giveUp(u *unit, fault grader.Fault) {
	for _, task := range u.exercise.Tasks {
		if _, has := d.unbuilt[u.Dir+"."+task.Name]; !has {
			d.unbuilt[u.Dir+"."+task.Name] = fault
		}
	}
}
