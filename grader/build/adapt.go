package build

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"hanoikit/grader"
)

// adaptPackage is compiled once for a class. It turns each task's method into a guest.Method,
// which calls it directly: a call by reflection takes longer than most methods do.
const adaptPackage = engine + "adapt"

func adapterName(exercise grader.Exercise, task string) string { return task + "_" + exercise.Name }

// adapters returns the source of adaptPackage, and the standard packages that it needs.
func adapters(course grader.Course) (text []byte, imports []string) {
	w := adapterWriter{aliases: map[string]string{course.Interfaces(): "api"}}
	w.line(`func init() { wire.Register(map[string]error{"ErrTODO": api.ErrTODO}) }`)
	for _, exercise := range course.Exercises {
		for _, name := range slices.Sorted(maps.Keys(exercise.Errors)) {
			if name != "ErrTODO" {
				w.line("func init() { wire.Register(map[string]error{%q: api.%[1]s}) }", name)
			}
		}
		for _, task := range exercise.Tasks {
			method, _ := exercise.Interface.MethodByName(task.Name)
			w.adapter(adapterName(exercise, task.Name), method)
		}
	}
	head := fmt.Sprintf(`package adapt; import ("reflect"; "%sgrader/guest"; "%[1]sgrader/wire")`, engine)
	for path, alias := range w.aliases {
		head += fmt.Sprintf("; import %s %q", alias, path)
	}
	return []byte(head + "\nvar Used reflect.Value\n" + w.text.String()), slices.Collect(maps.Keys(w.aliases))
}

type adapterWriter struct {
	text    strings.Builder
	aliases map[string]string // of the packages that its types come from
}

func (w *adapterWriter) line(format string, args ...any) { fmt.Fprintf(&w.text, format+"\n", args...) }

// adapter takes an interface, so that a method with a value receiver sees what others have changed.
func (w *adapterWriter) adapter(name string, method reflect.Method) {
	parameters, results := grader.Signature(method)
	var inTypes, outTypes, in, out []string
	var variables, reads, writes string
	for i, t := range parameters {
		inTypes, in = append(inTypes, w.spell(t)), append(in, fmt.Sprint("in", i))
		variables += fmt.Sprintf("var in%d %s; in%[1]dValue := reflect.ValueOf(&in%[1]d).Elem(); ", i, inTypes[i])
		reads += fmt.Sprintf("d.Value(in%dValue); ", i)
	}
	if last := len(in) - 1; method.Type.IsVariadic() {
		inTypes[last], in[last] = "..."+w.spell(parameters[last].Elem()), in[last]+"..."
	}
	for i, t := range results {
		outTypes, out = append(outTypes, w.spell(t)), append(out, fmt.Sprint("out", i))
		variables += fmt.Sprintf("var out%d %s; out%[1]dValue := reflect.ValueOf(&out%[1]d).Elem(); ", i, outTypes[i])
		writes += fmt.Sprintf("buf = wire.Append(buf, out%dValue); ", i)
	}
	call := fmt.Sprintf("s.%s(%s)", method.Name, strings.Join(in, ", "))
	if len(out) > 0 {
		call = strings.Join(out, ", ") + " = " + call
	}
	w.line("//go:noinline\nfunc %s(s interface{ %s(%s) (%s) }) guest.Method {", name, method.Name, strings.Join(inTypes, ", "), strings.Join(outTypes, ", "))
	w.line("%s return func(d *wire.Decoder, buf []byte) []byte { %s %s; %s return buf } }", variables, reads, call, writes)
}

// spell writes a type as the adapters' source must.
func (w *adapterWriter) spell(t reflect.Type) string {
	switch {
	case t.PkgPath() != "":
		if w.aliases[t.PkgPath()] == "" {
			w.aliases[t.PkgPath()] = fmt.Sprint("p", len(w.aliases))
		}
		return w.aliases[t.PkgPath()] + "." + strings.ReplaceAll(t.Name(), t.PkgPath()+".", w.aliases[t.PkgPath()]+".") // as in Pair[tasks.Point]
	case t.Kind() == reflect.Slice:
		return "[]" + w.spell(t.Elem())
	case t.Kind() == reflect.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), w.spell(t.Elem()))
	case t.Kind() == reflect.Pointer:
		return "*" + w.spell(t.Elem())
	case t.Kind() == reflect.Map:
		return "map[" + w.spell(t.Key()) + "]" + w.spell(t.Elem())
	case t.Kind() == reflect.Struct:
		fields := ""
		for i := range t.NumField() {
			fields += t.Field(i).Name + " " + w.spell(t.Field(i).Type) + ";"
		}
		return "struct{" + fields + "}"
	default:
		return t.String()
	}
}
