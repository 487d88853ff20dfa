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
	wire.Register(exercise.Errors)
	tasks, unbuilt := map[string]func(any) guest.Method{}, map[string]Fault{}
	for _, task := range exercise.Tasks {
		wanted, _ := exercise.Interface.MethodByName(task.Name)
		method, declared := solution.MethodByName(task.Name)
		if declared && reflect.Zero(solution).Method(method.Index).Type() == wanted.Type {
			tasks[task.Name] = func(receiver any) guest.Method { return reflected(reflect.ValueOf(receiver), method) }
		} else {
			unbuilt[exercise.Name+"."+task.Name] = Absent(exercise, task.Name, declared)
		}
	}
	methods := guest.Methods{}
	guest.Add(methods, exercise.Name, func() any { return reflect.New(solution.Elem()).Interface() }, tasks)
	return methods, unbuilt
}

// reflected calls a method by reflection, where package build generates a direct call.
func reflected(receiver reflect.Value, method reflect.Method) guest.Method {
	values, call := []reflect.Value{receiver}, method.Func.Call
	for i := 1; i < method.Type.NumIn(); i++ {
		values = append(values, reflect.New(method.Type.In(i)).Elem())
	}
	if method.Type.IsVariadic() {
		call = method.Func.CallSlice
	}
	return func(args *wire.Decoder, buf []byte) []byte {
		for _, parameter := range values[1:] {
			args.Value(parameter)
		}
		for _, result := range call(values) {
			buf = wire.Append(buf, result)
		}
		return buf
	}
}
