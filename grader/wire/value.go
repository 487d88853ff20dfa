package wire

import (
	"bytes"
	"errors"
	"math"
	"reflect"
	"slices"
	"unsafe"
)

// MaxDepth is how many pointers, lists and maps may stand inside one another in a
// value. One that refers back to itself passes it, and so counts as too large.
const MaxDepth = 10_000

// Supports reports whether values of type t can be sent.
func Supports(t reflect.Type) bool { return Check(t) == nil }

// Check says why values of type t cannot be sent, or returns nil. They can if they are
// booleans, numbers, strings or errors, or slices, arrays, maps, pointers and structs of those.
func Check(t reflect.Type) error { return check(t, map[reflect.Type]bool{}) }

func check(t reflect.Type, seen map[reflect.Type]bool) error {
	if seen[t] {
		return nil
	}
	seen[t] = true
	switch zero := reflect.Zero(t); {
	case t.Kind() == reflect.Bool, t.Kind() == reflect.String, zero.CanInt(), zero.CanUint(), zero.CanFloat(), t == reflect.TypeFor[error]():
		return nil
	case t.Kind() == reflect.Map && t.Key().Kind() != reflect.Pointer && t.Key().Kind() != reflect.Interface:
		return errors.Join(check(t.Key(), seen), check(t.Elem(), seen))
	case t.Kind() == reflect.Slice, t.Kind() == reflect.Pointer, t.Kind() == reflect.Array && t.Len() > 0:
		return check(t.Elem(), seen)
	case t.Kind() != reflect.Struct:
		return errors.New("the type " + t.String() + " is not supported")
	}
	for i := range t.NumField() {
		if !t.Field(i).IsExported() {
			return errors.New("the type " + t.String() + " is not supported, since its field " + t.Field(i).Name + " is not exported")
		}
		if err := check(t.Field(i).Type, seen); err != nil {
			return err
		}
	}
	return nil
}

// Append adds v to buf. A struct is its fields in order, so a list of arguments
// and a struct of the same types read alike. Equal maps give equal bytes. Append gives
// up, leaving buf longer than MaxAnswer, once it is clear that v will not fit.
func Append(buf []byte, v reflect.Value) []byte { return appendValue(buf, v, 0) }

func appendValue(buf []byte, v reflect.Value, depth int) []byte {
	if depth > MaxDepth {
		return append(buf, make([]byte, MaxAnswer+1)...)
	}
	switch v.Kind() {
	case reflect.Int, reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64:
		return AppendInt(buf, v.Int())
	case reflect.Uint, reflect.Uint8, reflect.Uint16, reflect.Uint32, reflect.Uint64, reflect.Uintptr:
		return AppendUint(buf, v.Uint())
	case reflect.Float32, reflect.Float64:
		return AppendUint(buf, math.Float64bits(v.Float()))
	case reflect.Bool:
		return AppendBool(buf, v.Bool())
	case reflect.String:
		return AppendString(buf, v.String())
	case reflect.Pointer:
		if buf = AppendBool(buf, !v.IsNil()); !v.IsNil() {
			buf = appendValue(buf, v.Elem(), depth+1)
		}
		return buf
	case reflect.Map:
		return appendMap(buf, v, depth+1)
	case reflect.Slice:
		buf, depth = AppendUint(buf, uint64(v.Len())), depth+1
		if each := intsIn(v.Type().Elem()); each > 0 { // the bulk of most long answers
			for _, n := range unsafe.Slice((*int)(v.UnsafePointer()), min(v.Len()*each, MaxAnswer+1)) {
				buf = AppendInt(buf, int64(n))
			}
			return buf
		}
		fallthrough
	case reflect.Array:
		for i, n := 0, v.Len(); i < n && len(buf) <= MaxAnswer; i++ {
			buf = appendValue(buf, v.Index(i), depth)
		}
		return buf
	case reflect.Struct:
		for i, n := 0, v.NumField(); i < n && len(buf) <= MaxAnswer; i++ {
			buf = appendValue(buf, v.Field(i), depth)
		}
		if v.NumField() == 0 && depth > 0 { // every item takes a byte, which bounds a list by its message
			buf = append(buf, 0)
		}
		return buf
	default:
		err, _ := v.Interface().(error)
		return AppendError(buf, err)
	}
}

// intsIn returns how many ints a value of a type is, if it is an int or a struct of nothing else, and otherwise 0.
func intsIn(t reflect.Type) int {
	if t.Kind() == reflect.Int {
		return 1
	} else if t.Kind() != reflect.Struct {
		return 0
	}
	zero := reflect.Zero(t)
	for i := range zero.NumField() {
		if zero.Field(i).Kind() != reflect.Int {
			return 0
		}
	}
	return zero.NumField()
}

// appendMap adds a map's entries in the order of their bytes.
func appendMap(buf []byte, v reflect.Value, depth int) []byte {
	buf = AppendUint(buf, uint64(v.Len()))
	start := len(buf)
	var ends []int
	for entries := v.MapRange(); entries.Next(); ends = append(ends, len(buf)) {
		if buf = appendValue(appendValue(buf, entries.Key(), depth), entries.Value(), depth); len(buf) > MaxAnswer {
			return buf
		}
	}
	entries, from := make([][]byte, len(ends)), start
	for i, end := range ends {
		entries[i], from = buf[from:end], end
	}
	slices.SortFunc(entries, bytes.Compare)
	return append(buf[:start], bytes.Join(entries, nil)...)
}

// Decode sets each target, which must be settable, from data, which must hold
// exactly those values. Data may be hostile.
func Decode(data []byte, targets ...reflect.Value) error {
	d := Decoder{data: data}
	for _, target := range targets {
		d.Value(target)
	}
	return d.Err()
}

// Value reads what Append wrote into v, which must be settable.
func (d *Decoder) Value(v reflect.Value) { d.value(v, 0) }

func (d *Decoder) value(v reflect.Value, depth int) {
	if depth > MaxDepth {
		d.fail()
		return
	}
	switch v.Kind() {
	case reflect.Int, reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64:
		v.SetInt(d.Int())
	case reflect.Uint, reflect.Uint8, reflect.Uint16, reflect.Uint32, reflect.Uint64, reflect.Uintptr:
		v.SetUint(d.Uint())
	case reflect.Float32, reflect.Float64:
		v.SetFloat(math.Float64frombits(d.Uint()))
	case reflect.Bool:
		v.SetBool(d.Uint() != 0)
	case reflect.String:
		v.SetString(d.Text())
	case reflect.Pointer:
		if v.SetZero(); d.Uint() != 0 && d.spend(int(v.Type().Elem().Size())) {
			v.Set(reflect.New(v.Type().Elem()).Convert(v.Type()))
			d.value(v.Elem(), depth+1)
		}
	case reflect.Map:
		t := v.Type()
		n := d.Length(2 * int(t.Key().Size()+t.Elem().Size()+8))
		v.Set(reflect.MakeMapWithSize(t, n))
		for i := 0; i < n && !d.failed; i++ {
			key, item := reflect.New(t.Key()).Elem(), reflect.New(t.Elem()).Elem()
			d.value(key, depth+1)
			if d.value(item, depth+1); key.Comparable() {
				v.SetMapIndex(key, item)
			}
		}
	case reflect.Slice:
		n := d.Length(int(v.Type().Elem().Size()))
		v.Set(reflect.MakeSlice(v.Type(), n, n+SpareCapacity))
		depth++
		fallthrough
	case reflect.Array:
		for i, n := 0, v.Len(); i < n && !d.failed; i++ {
			d.value(v.Index(i), depth)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			d.value(v.Field(i), depth)
		}
		if v.NumField() == 0 && depth > 0 {
			d.Uint()
		}
	default:
		if v.SetZero(); d.Uint() != 0 {
			var sent Error
			d.value(reflect.ValueOf(&sent).Elem(), 0)
			v.Set(reflect.ValueOf(sent))
		}
	}
}
