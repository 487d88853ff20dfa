package build

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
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
	lines := []string{fmt.Sprintf(`package main; import ("%sgrader/guest"; %q)`, engine, adaptPackage), "var _ = adapt.Used", "func main() { methods := guest.Methods{}"}
	bindings := map[int]binding{}
	for i, u := range units {
		tasks := slices.DeleteFunc(slices.Clone(u.exercise.Tasks), func(task grader.Task) bool { return d.unbuilt[u.Dir+"."+task.Name].Kind != "" })
		if len(tasks) == 0 {
			lines[0] += fmt.Sprintf("; import _ %q", d.ownPath(u.Dir))
			continue
		}
		solution := fmt.Sprintf("p%d.Solution", i)
		lines[0] += fmt.Sprintf("; import p%d %q", i, d.ownPath(u.Dir))
		lines = append(lines, fmt.Sprintf("guest.Add(methods, %q, func() any { return new(%s) }, map[string]func(any) guest.Method{", u.Dir, solution))
		bindings[len(lines)] = binding{u, tasks[0].Name}
		for _, task := range tasks {
			lines = append(lines, fmt.Sprintf("%q: func(s any) guest.Method { return adapt.%s(s.(*%s)) },", task.Name, adapterName(*u.exercise, task.Name), solution))
			bindings[len(lines)] = binding{u, task.Name}
		}
		lines = append(lines, "})")
	}
	return source.Files{mainFile: []byte(strings.Join(append(lines, "guest.Main(methods) }\n"), "\n"))}, bindings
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
	declared := strings.Contains(p.Text, "wrong type for method")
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
