package grader

import (
	"reflect"
	"strings"

	"hanoikit/grader/guest"
	"hanoikit/grader/wire"
)

// Declaration returns a task's name and signature, as "MoveCount(int) uint64".
func Declaration(exercise Exercise, task string) string {
	method, _ := exercise.Interface.MethodByName(task)
	return task + strings.TrimPrefix(method.Type.String(), "func")
}

// Absent returns the fault of a method that is missing, or has another signature.
func Absent(exercise Exercise, task string, declared bool) Fault {
	problem := "Solution has no method " + task + "."
	if declared {
		problem = "The signature of " + task + " has changed."
	}
	return Fault{
		Kind:    Unbuilt,
		Message: problem + " It must be: func (Solution) " + Declaration(exercise, task),
		Hint:    "Keep the names and types of the stub. If you need more parameters, call a helper of your own.",
	}
}

// Bind returns the tasks that a pointer to a Solution implements, for code that
// is linked into this program, and the faults of those that it does not.
func Bind(exercise Exercise, solution reflect.Type) (guest.Methods, map[string]Fault) {
	methods, unbuilt := guest.Methods{}, map[string]Fault{}
	for _, task := range exercise.Tasks {
		name := exercise.Name + "." + task.Name
		wanted, _ := exercise.Interface.MethodByName(task.Name)
		method, declared := solution.MethodByName(task.Name)
		if declared && reflect.Zero(solution).Method(method.Index).Type() == wanted.Type {
			methods[name] = reflected(solution, method)
		} else {
			unbuilt[name] = Absent(exercise, task.Name, declared)
		}
	}
	return methods, unbuilt
}

// reflected is the slower twin of the adapters that package build generates.
func reflected(solution reflect.Type, method reflect.Method) func() guest.Method {
	return func() guest.Method {
		values := []reflect.Value{reflect.New(solution.Elem())}
		for i := 1; i < method.Type.NumIn(); i++ {
			values = append(values, reflect.New(method.Type.In(i)).Elem())
		}
		return func(args *wire.Decoder, buf []byte) []byte {
			for _, parameter := range values[1:] {
				args.Value(parameter)
			}
			for _, result := range method.Func.Call(values) {
				buf = wire.Append(buf, result)
			}
			return buf
		}
	}
}
