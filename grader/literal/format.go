// Package literal writes and reads values as the tasks' examples show them: Go's
// composite literals without the type names, such as {{2,1},{},{3}}.
package literal

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"hanoikit/grader/wire"
)

// Format writes v. Strings are quoted, so the result is plain text on one line.
func Format(v reflect.Value) string {
	var text strings.Builder
	write(&text, v)
	return text.String()
}

func write(text *strings.Builder, v reflect.Value) {
	switch kind := v.Kind(); {
	case (kind == reflect.Pointer || kind == reflect.Interface) && v.IsNil():
		text.WriteString("nil")
	case kind == reflect.Pointer:
		text.WriteString("&")
		write(text, v.Elem())
	case kind == reflect.Map:
		text.WriteString("{")
		for i, entry := range Entries(v) {
			text.WriteString(strings.Repeat(", ", min(i, 1)) + Format(entry[0]) + ": ")
			write(text, entry[1])
		}
		text.WriteString("}")
	case kind == reflect.Slice && v.Type().Elem().Kind() == reflect.Uint8 && isText(v.Bytes()):
		text.WriteString(strconv.Quote(string(v.Bytes())))
	case kind == reflect.Slice, kind == reflect.Array, kind == reflect.Struct:
		separator := ","
		if kind == reflect.Slice && v.Type().Elem().Kind() != reflect.Int {
			separator = ", "
		}
		text.WriteString("{")
		for i, item := range Items(v) {
			text.WriteString(strings.Repeat(separator, min(i, 1)))
			write(text, item)
		}
		text.WriteString("}")
	default:
		text.WriteString(scalar(v))
	}
}

func isText(data []byte) bool {
	return len(data) > 0 && utf8.Valid(data) && !strings.ContainsFunc(string(data), func(r rune) bool { return !unicode.IsPrint(r) && r != '\n' })
}

// scalar writes the value itself, whatever a String method would say: a script must be able to read it back.
func scalar(v reflect.Value) string {
	switch {
	case v.Kind() == reflect.String:
		return strconv.Quote(v.String())
	case v.Type() == reflect.TypeFor[rune]() && unicode.IsPrint(rune(v.Int())): // to Go, a rune and an int32 are one type
		return fmt.Sprintf("%d %[1]q", v.Int())
	case v.Type() == reflect.TypeFor[time.Duration]():
		return strconv.Quote(time.Duration(v.Int()).String())
	case v.CanInt():
		return strconv.FormatInt(v.Int(), 10)
	case v.CanUint():
		return strconv.FormatUint(v.Uint(), 10)
	case v.CanFloat():
		return strconv.FormatFloat(v.Float(), 'g', -1, v.Type().Bits())
	case v.Kind() == reflect.Interface:
		if sent, ok := v.Interface().(wire.Error); ok && len(sent.Names) > 0 {
			return strings.Join(sent.Names, " and ")
		}
		return fmt.Sprintf("an error %q", v.Interface())
	default:
		return fmt.Sprint(v.Interface())
	}
}

// Of is Format for a typed value.
func Of[T any](value T) string { return Format(reflect.ValueOf(&value).Elem()) }

// List writes arguments or results, with commas between.
func List(values []reflect.Value) string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = Format(value)
	}
	return strings.Join(texts, ", ")
}

// Call writes a call of a method, as "Push(1)".
func Call(method reflect.Method, args []reflect.Value) string {
	if last := len(args) - 1; last >= 0 && method.Type.IsVariadic() {
		args = append(args[:last:last], Items(args[last])...)
	}
	return method.Name + "(" + List(args) + ")"
}

// Items returns the elements of a slice or array, or the fields of a struct.
func Items(v reflect.Value) []reflect.Value {
	var items []reflect.Value
	if v.Kind() == reflect.Struct {
		for i := range v.NumField() {
			items = append(items, v.Field(i))
		}
		return items
	}
	for i := range v.Len() {
		items = append(items, v.Index(i))
	}
	return items
}

// Entries returns the keys and values of a map, in the order of the keys.
func Entries(v reflect.Value) (entries [][2]reflect.Value) {
	for each := v.MapRange(); each.Next(); {
		entries = append(entries, [2]reflect.Value{each.Key(), each.Value()})
	}
	slices.SortFunc(entries, func(a, b [2]reflect.Value) int {
		switch {
		case a[0].CanInt():
			return cmp.Compare(a[0].Int(), b[0].Int())
		case a[0].CanUint():
			return cmp.Compare(a[0].Uint(), b[0].Uint())
		case a[0].CanFloat():
			return cmp.Compare(a[0].Float(), b[0].Float())
		default:
			return cmp.Compare(Format(a[0]), Format(b[0]))
		}
	})
	return entries
}
