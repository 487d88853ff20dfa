package build

import (
	"fmt"
	"reflect"
	"strings"

	"hanoikit/grader"
)

func adapterName(exercise grader.Exercise, task string) string { return task + "_" + exercise.Name }

// adapters returns the source of a package that turns each task's method into a
// guest.Method. It is compiled once for a class. Reflection would do the same
// job, but takes longer than the methods themselves, and far longer under wasm.
func adapters(exercises []grader.Exercise) []byte {
	var w adapterWriter
	w.line(`package adapt; import ("hanoikit/grader/guest"; "hanoikit/grader/wire"; "hanoikit/puzzle"); var Used = puzzle.ErrTODO`)
	for _, exercise := range exercises {
		for _, task := range exercise.Tasks {
			method, _ := exercise.Interface.MethodByName(task.Name)
			parameters, results := grader.Signature(method)
			w.line("//go:noinline")
			w.line("func " + adapterName(exercise, task.Name) + "(method " + method.Type.String() + ") guest.Method {")
			w.line("return func(d *wire.Decoder, buf []byte) []byte {")
			var in, out []string
			for i, t := range parameters {
				in = append(in, fmt.Sprint("in", i))
				w.line("var " + in[i] + " " + t.String())
				w.read(in[i], t)
			}
			for i := range results {
				out = append(out, fmt.Sprint("out", i))
			}
			w.line(strings.Join(out, ", ") + " := method(" + strings.Join(in, ", ") + ")")
			for i, t := range results {
				w.write(out[i], t)
			}
			w.line("return buf }}")
		}
	}
	return []byte(w.text.String())
}

// An adapterWriter writes code that does for one type what wire.Append and
// wire.Decode do for any.
type adapterWriter struct{ text strings.Builder }

func (w *adapterWriter) line(code string) { w.text.WriteString(code + "\n") }

func (w *adapterWriter) read(value string, t reflect.Type) {
	switch t.Kind() {
	case reflect.Bool:
		w.line(value + " = d.Uint() != 0")
	case reflect.Int, reflect.Int64:
		w.line(value + " = " + t.String() + "(d.Int())")
	case reflect.Uint64:
		w.line(value + " = " + t.String() + "(d.Uint())")
	case reflect.String:
		w.line(value + " = " + t.String() + "(d.Text())")
	case reflect.Slice:
		w.line("{ n := d.Length(1); " + value + " = make(" + t.String() + ", n, n+wire.SpareCapacity) }")
		fallthrough
	default:
		w.each(value, t, "", w.read)
	}
}

func (w *adapterWriter) write(value string, t reflect.Type) {
	switch t.Kind() {
	case reflect.Bool:
		w.line("buf = wire.AppendBool(buf, bool(" + value + "))")
	case reflect.Int, reflect.Int64:
		w.line("buf = wire.AppendInt(buf, int64(" + value + "))")
	case reflect.Uint64:
		w.line("buf = wire.AppendUint(buf, uint64(" + value + "))")
	case reflect.String:
		w.line("buf = wire.AppendString(buf, string(" + value + "))")
	case reflect.Interface:
		w.line("buf = wire.AppendError(buf, " + value + ")")
	case reflect.Slice:
		w.line("buf = wire.AppendUint(buf, uint64(len(" + value + ")))")
		fallthrough
	default:
		w.each(value, t, "if len(buf) > wire.MaxAnswer { break }", w.write)
	}
}

// each visits the fields of a struct, or loops over the items of a list.
func (w *adapterWriter) each(value string, t reflect.Type, guard string, visit func(string, reflect.Type)) {
	if t.Kind() == reflect.Struct {
		for i := range t.NumField() {
			visit(value+"."+t.Field(i).Name, t.Field(i).Type)
		}
		return
	}
	index := fmt.Sprint("i", strings.Count(value, "["))
	w.line("for " + index + " := range " + value + " { " + guard)
	visit(value+"["+index+"]", t.Elem())
	w.line("}")
}
