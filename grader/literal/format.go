// Package literal writes and reads values as the tasks' examples show them: Go's
// composite literals without the type names, such as {{2,1},{},{3}}.
package literal

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"hanoikit/grader/wire"
)

// Format writes v. Strings are quoted, so the result is plain text on one line.
func Format(v reflect.Value) string {
	switch v.Kind() {
	case reflect.String:
		return strconv.Quote(v.String())
	case reflect.Slice, reflect.Array, reflect.Struct:
		separator := ","
		if v.Kind() == reflect.Slice && v.Type().Elem().Kind() != reflect.Int {
			separator = ", "
		}
		return "{" + join(Items(v), separator) + "}"
	case reflect.Interface:
		if v.IsNil() {
			return "nil"
		}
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
func List(values []reflect.Value) string { return join(values, ", ") }

func join(values []reflect.Value, separator string) string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = Format(value)
	}
	return strings.Join(texts, separator)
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
