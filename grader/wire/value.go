package wire

import (
	"encoding/binary"
	"errors"
	"reflect"
)

// ErrMalformed reports bytes that are not a value of the type asked for.
var ErrMalformed = errors.New("malformed message")

// maxDecoded bounds the memory that one Decode may allocate.
const maxDecoded = 64 << 20

// spareCapacity is the room left after each decoded slice, as append leaves in
// real programs. Code that appends to a slice it shares then shows its fault.
const spareCapacity = 2

var errorType = reflect.TypeFor[error]()

// Supports reports whether values of type t can be sent: booleans, integers,
// strings, errors, and slices, arrays and structs of those.
func Supports(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Bool, reflect.Int, reflect.Int64, reflect.Uint64, reflect.String:
		return true
	case reflect.Slice, reflect.Array:
		return Supports(t.Elem())
	case reflect.Struct:
		for i := range t.NumField() {
			if field := t.Field(i); !field.IsExported() || !Supports(field.Type) {
				return false
			}
		}
		return t.NumField() > 0
	default:
		return t == errorType
	}
}

// Append adds v to buf. A struct is its fields in order, so a list of arguments
// and a struct of the same types read alike. Append gives up, leaving buf
// longer than MaxAnswer, once it is clear that v will not fit.
func Append(buf []byte, v reflect.Value) []byte {
	switch v.Kind() {
	case reflect.Bool:
		if v.Bool() {
			return append(buf, 1)
		}
		return append(buf, 0)
	case reflect.Int, reflect.Int64:
		return binary.AppendVarint(buf, v.Int())
	case reflect.Uint64:
		return binary.AppendUvarint(buf, v.Uint())
	case reflect.String:
		return append(binary.AppendUvarint(buf, uint64(v.Len())), v.String()[:min(v.Len(), MaxAnswer+1)]...)
	case reflect.Slice:
		buf = binary.AppendUvarint(buf, uint64(v.Len()))
		fallthrough
	case reflect.Array:
		for i, n := 0, v.Len(); i < n && len(buf) <= MaxAnswer; i++ {
			buf = Append(buf, v.Index(i))
		}
		return buf
	case reflect.Struct:
		for i := range v.NumField() {
			buf = Append(buf, v.Field(i))
		}
		return buf
	default:
		if v.IsNil() {
			return append(buf, 0)
		}
		return Append(append(buf, 1), reflect.ValueOf(describe(v.Interface().(error))))
	}
}

// Decode sets each target, which must be settable, from data, which must hold
// exactly those values. Data may be hostile.
func Decode(data []byte, targets ...reflect.Value) error {
	d := decoder{data: data, budget: maxDecoded}
	for _, target := range targets {
		d.value(target)
	}
	if d.failed || len(d.data) > 0 {
		return ErrMalformed
	}
	return nil
}

type decoder struct {
	data   []byte
	budget int
	failed bool
}

func (d *decoder) uvarint() uint64 {
	n, size := binary.Uvarint(d.data)
	if size <= 0 {
		d.failed = true
		return 0
	}
	d.data = d.data[size:]
	return n
}

// length reads a count of items, each of which takes at least a byte of data.
func (d *decoder) length(itemSize int) int {
	n := d.uvarint()
	if n > uint64(len(d.data)) || int(n) > d.budget/itemSize {
		d.failed = true
		return 0
	}
	d.budget -= (int(n) + spareCapacity) * itemSize
	return int(n)
}

func (d *decoder) value(v reflect.Value) {
	switch v.Kind() {
	case reflect.Bool:
		v.SetBool(d.uvarint() != 0)
	case reflect.Int, reflect.Int64:
		zigzag := d.uvarint()
		v.SetInt(int64(zigzag>>1) ^ -int64(zigzag&1))
	case reflect.Uint64:
		v.SetUint(d.uvarint())
	case reflect.String:
		n := d.length(1)
		v.SetString(string(d.data[:n]))
		d.data = d.data[n:]
	case reflect.Slice:
		n := d.length(int(v.Type().Elem().Size()))
		v.SetZero()
		v.Grow(n + spareCapacity)
		v.SetLen(n)
		fallthrough
	case reflect.Array:
		for i, n := 0, v.Len(); i < n && !d.failed; i++ {
			d.value(v.Index(i))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			d.value(v.Field(i))
		}
	default:
		v.SetZero()
		if d.uvarint() != 0 {
			var sent Error
			d.value(reflect.ValueOf(&sent).Elem())
			v.Set(reflect.ValueOf(sent))
		}
	}
}
