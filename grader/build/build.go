package build

import (
	"context"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"hanoikit/grader"
	"hanoikit/grader/host"
	"hanoikit/grader/result"
	"hanoikit/grader/source"
)

// maxNotes bounds what is said of one submission's slips.
const maxNotes = 40

// A Build is one submission, built as far as it can be. It must be closed.
type Build struct {
	Program *grader.Program
	// Notes say what was mended or left out. If the code does not compile as
	// written, the first says so.
	Notes []string
	result.Repairs

	dir                 string
	uncompiled, crashed []string                  // folders below exercises
	launchers           map[string]*host.Launcher // by exercise, if there is none for all together
}

// Close removes the build's files. The builder's own Close reports any that remain.
func (b *Build) Close() error {
	b.remove()
	return nil
}

func (b *Build) remove() { _ = os.RemoveAll(b.dir) }

// Build builds a submission. An error is a fault of ours, never the student's.
func (b *Builder) Build(ctx context.Context, files source.Files) (*Build, error) {
	built, err := b.buildPastCrashes(ctx, files)
	if err != nil {
		return nil, err
	}
	crashed := slices.DeleteFunc(built.crashed, func(folder string) bool { return slices.Contains(built.uncompiled, folder) })
	built.Notes = slices.Concat(headline(built.uncompiled, "does not compile"), headline(crashed, "fails at start-up"), built.Notes)
	return built, nil
}

// Failed stands in for a build that ended in an error. Every check of it is an error too.
func Failed(err error) *Build {
	return &Build{Program: &grader.Program{Alone: func(context.Context, string) (*host.Launcher, *grader.Fault) {
		return nil, grader.Ours.Faultf("the code could not be built: %v", err)
	}}}
}

// Grade is Build and then [grader.Grader.Grade], for a caller that needs no [result.Repairs].
func (b *Builder) Grade(ctx context.Context, g *grader.Grader, files source.Files) (checks []result.Check, notes []string) {
	built, err := b.Build(ctx, files)
	if err != nil {
		built = Failed(err)
	}
	defer built.remove()
	return g.Grade(ctx, built.Program), built.Notes
}

func (b *Builder) newDraft(files source.Files, crashes []crash) (*draft, error) {
	dir, err := os.MkdirTemp(b.dir, "build-")
	return &draft{Builder: b, sources: files, crashes: crashes, units: map[string]*unit{}, unbuilt: map[string]grader.Fault{},
		workspace: workspace{builder: b, dir: dir, config: b.kitConfig, aliases: map[string]string{}, flags: b.options.Target.Flags}}, err
}

// buildDraft builds a submission without some of its start-up code.
func (b *Builder) buildDraft(ctx context.Context, files source.Files, crashes []crash) (*Build, []failedStart, error) {
	d, err := b.newDraft(files, crashes)
	if err != nil {
		return nil, nil, err
	}
	built := &Build{Program: &grader.Program{Unbuilt: d.unbuilt}, dir: d.workspace.dir, launchers: map[string]*host.Launcher{}}
	var failed []failedStart
	compiled, err := d.compileExercises(ctx)
	if err == nil {
		failed, err = d.launch(ctx, compiled, built)
	}
	if err != nil {
		built.remove()
		return nil, nil, err
	}
	for _, f := range failed {
		d.giveUp(f.unit, f.fault)
		f.unit.Crashed = true
	}
	built.Program.Alone = built.alone
	built.Program.Sources = filesOf(slices.Collect(maps.Values(d.units)))
	d.account(built)
	return built, failed, nil
}

func (b *Build) alone(_ context.Context, exercise string) (*host.Launcher, *grader.Fault) {
	if b.Program.Together != nil {
		return b.Program.Together, nil
	}
	if b.launchers[exercise] == nil {
		return nil, grader.Unbuilt.Faultf("The exercise %s cannot be built.", exercise)
	}
	return b.launchers[exercise], nil
}

// account says what was wrong with the code as written. A helper package counts for
// the first exercise that imports it.
func (d *draft) account(b *Build) {
	var told []*unit
	for _, exercise := range d.options.Exercises {
		flawed, mended := false, false
		for _, u := range d.units[exercise.Name].withImports() {
			if slices.Contains(told, u) || u.rank > 0 && u.Dir != exercise.Name {
				continue
			}
			if u.Crashed {
				b.crashed = append(b.crashed, u.Dir)
			}
			if u.Flawed {
				b.uncompiled = append(b.uncompiled, u.Dir)
			}
			told, b.Notes, flawed, mended = append(told, u), append(b.Notes, u.Notes...), flawed || u.Flawed || u.Crashed, mended || u.Mended
		}
		if flawed {
			b.Flawed = append(b.Flawed, exercise.Name)
		}
		if mended {
			b.Mended = append(b.Mended, exercise.Name)
		}
	}
	if more := len(b.Notes) - maxNotes; more > 0 {
		b.Notes = append(b.Notes[:maxNotes], fmt.Sprintf("There are %d more notes like these.", more))
	}
}

func headline(folders []string, trouble string) []string {
	if len(folders) == 0 {
		return nil
	}
	return []string{fmt.Sprintf("The code in exercises/%s %s as written.", strings.Join(folders, ", exercises/"), trouble)}
}
