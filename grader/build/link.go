package build

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"hanoikit/grader"
	"hanoikit/grader/host"
	"hanoikit/grader/source"
)

const mainFile = "guest.go"

// A binding is one line of a guest's main package. The line compiles only if the
// student's method has the signature wanted.
type binding struct {
	unit *unit
	task string
}

// mainSource returns a guest's main package, and its bindings by line.
func (b *Build) mainSource(units []*unit) (source.Files, map[int]binding) {
	lines := []string{"package main", `import ("hanoikit/grader/guest"; "hanoikit/adapt")`, "var _ = adapt.Used"}
	var bound []binding
	for _, u := range units {
		alias := "_"
		for _, task := range u.exercise.Tasks {
			if _, unbuilt := b.Program.Unbuilt[u.exercise.Name+"."+task.Name]; !unbuilt {
				alias, bound = "the_"+u.exercise.Name, append(bound, binding{u, task.Name})
			}
		}
		lines[1] += fmt.Sprintf("; import %s %q", alias, u.importPath())
	}
	lines = append(lines, "func main() { guest.Main(guest.Methods{")
	bindings := map[int]binding{}
	for _, binding := range bound {
		lines = append(lines, fmt.Sprintf(`"%s.%s": func() guest.Method { return adapt.%s(new(the_%[1]s.Solution).%[2]s) },`,
			binding.unit.exercise.Name, binding.task, adapterName(binding.unit.exercise, binding.task)))
		bindings[len(lines)] = binding
	}
	return source.Files{mainFile: []byte(strings.Join(append(lines, "}) }\n"), "\n"))}, bindings
}

// compileMain compiles the main package for some units, leaving out the methods
// that are absent or have another signature.
func (b *Build) compileMain(ctx context.Context, units []*unit, causes map[string]cause) error {
	for len(units) > 0 {
		files, bindings := b.mainSource(units)
		problems, err := b.workspace.compile(ctx, "main", files)
		if err != nil || len(problems) == 0 {
			return err
		}
		for _, p := range problems {
			binding, ok := bindings[p.line]
			if !ok {
				return fmt.Errorf("the guest does not compile: %s", p)
			}
			b.Program.Unbuilt[binding.unit.exercise.Name+"."+binding.task] = binding.fault(p, causes)
		}
	}
	return nil
}

func (b binding) fault(p problem, causes map[string]cause) grader.Fault {
	switch {
	case strings.HasPrefix(p.text, "cannot use"):
		return grader.Absent(b.unit.exercise, b.task, true)
	case strings.HasPrefix(p.text, "undefined: ") && causes["Solution"] != nil:
		return causes["Solution"].fault("The type Solution does not compile.")
	default:
		return grader.Absent(b.unit.exercise, b.task, false)
	}
}

// link links the main package compiled last, and confines it.
func (b *Build) link(ctx context.Context, name string) (*host.Launcher, *grader.Fault) {
	binary := filepath.Join(b.workspace.dir, name+".exe")
	problems, err := b.workspace.link(ctx, binary)
	if len(problems) > 0 {
		return nil, grader.Unbuilt.Faultf("The exercise %s cannot be linked: %s", name, quote(problems)).Hinting("Look for a very large global variable.")
	}
	launcher := &host.Launcher{Command: []string{binary}}
	if confine := b.workspace.builder.options.Target.Confine; confine != nil && err == nil {
		launcher, err = confine(binary)
	}
	if err != nil {
		return nil, grader.Ours.Faultf("%v", err)
	}
	launcher.Dir = b.workspace.dir
	return launcher, nil
}

func (b *Build) alone(ctx context.Context, exercise string) (*host.Launcher, *grader.Fault) {
	u := b.units[exercise]
	if u.launcher == nil && u.fault == nil {
		if err := b.compileMain(ctx, []*unit{u}, nil); err != nil {
			return nil, grader.Ours.Faultf("%v", err)
		}
		u.launcher, u.fault = b.link(ctx, exercise)
	}
	return u.launcher, u.fault
}
