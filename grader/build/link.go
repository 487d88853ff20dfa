package build

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"hanoikit/grader"
	"hanoikit/grader/host"
	"hanoikit/grader/internal/salvage"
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
func (d *draft) mainSource(units []*unit) (source.Files, map[int]binding) {
	lines := []string{"package main", `import ("hanoikit/grader/guest"; "hanoikit/adapt")`, "var _ = adapt.Used"}
	var bound []binding
	for _, u := range units {
		alias := "_"
		for _, task := range u.exercise.Tasks {
			if _, unbuilt := d.unbuilt[u.exercise.Name+"."+task.Name]; !unbuilt {
				alias, bound = "the_"+u.exercise.Name, append(bound, binding{u, task.Name})
			}
		}
		lines[1] += fmt.Sprintf("; import %s %q", alias, u.importPath())
	}
	lines = append(lines, "func main() { guest.Main(guest.Methods{")
	bindings := map[int]binding{}
	for _, binding := range bound {
		lines = append(lines, fmt.Sprintf(`"%s.%s": func() guest.Method { return adapt.%s(new(the_%[1]s.Solution).%[2]s) },`,
			binding.unit.exercise.Name, binding.task, adapterName(*binding.unit.exercise, binding.task)))
		bindings[len(lines)] = binding
	}
	return source.Files{mainFile: []byte(strings.Join(append(lines, "}) }\n"), "\n"))}, bindings
}

// compileMain compiles the main package for some units, leaving out the methods
// that are absent or have another signature.
func (d *draft) compileMain(ctx context.Context, units []*unit) error {
	for len(units) > 0 {
		files, bindings := d.mainSource(units)
		problems, err := d.workspace.compile(ctx, "main", files)
		if err != nil || len(problems) == 0 {
			return err
		}
		for _, p := range problems {
			binding, ok := bindings[p.Line]
			if !ok {
				return fmt.Errorf("the guest does not compile: %s", p)
			}
			d.unbuilt[binding.unit.Dir+"."+binding.task] = binding.fault(p)
		}
	}
	return nil
}

func (b binding) fault(p salvage.Problem) grader.Fault {
	declared := strings.HasPrefix(p.Text, "cannot use")
	if cause := b.unit.WhyAbsent(b.task); cause != nil && !declared {
		return cause.Fault(b.task)
	}
	return grader.Absent(*b.unit.exercise, b.task, declared)
}

// link links the main package compiled last, and confines it. It returns problems if
// the code is at fault, and an error if we are.
func (d *draft) link(ctx context.Context, name string) (*host.Launcher, []salvage.Problem, error) {
	binary := filepath.Join(d.workspace.dir, name+".exe")
	if problems, err := d.workspace.link(ctx, binary); len(problems) > 0 || err != nil {
		return nil, problems, err
	}
	launcher := &host.Launcher{Command: []string{binary}}
	if confine := d.options.Target.Confine; confine != nil {
		var err error
		if launcher, err = confine(binary); err != nil {
			return nil, nil, err
		}
	}
	launcher.Dir = d.workspace.dir
	return launcher, nil, nil
}
