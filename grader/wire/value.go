package wire

import "reflect"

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
		return t == reflect.TypeFor[error]()
	}
}

// Append adds v to buf. A struct is its fields in order, so a list of arguments
// and a struct of the same types read alike. Append gives up, leaving buf
// longer than MaxAnswer, once it is clear that v will not fit.
func Append(buf []byte, v reflect.Value) []byte {
	switch v.Kind() {
	case reflect.Bool:
		return AppendBool(buf, v.Bool())
	case reflect.Int, reflect.Int64:
		return AppendInt(buf, v.Int())
	case reflect.Uint64:
		return AppendUint(buf, v.Uint())
	case reflect.String:
		return AppendString(buf, v.String())
	case reflect.Slice:
		buf = AppendUint(buf, uint64(v.Len()))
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
		err, _ := v.Interface().(error)
		return AppendError(buf, err)
	}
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
func (d *Decoder) Value(v reflect.Value) {
	switch v.Kind() {
	case reflect.Bool:
		v.SetBool(d.Uint() != 0)
	case reflect.Int, reflect.Int64:
		v.SetInt(d.Int())
	case reflect.Uint64:
		v.SetUint(d.Uint())
	case reflect.String:
		v.SetString(d.Text())
	case reflect.Slice:
		n := d.Length(int(v.Type().Elem().Size()))
		v.Set(reflect.MakeSlice(v.Type(), n, n+SpareCapacity))
		fallthrough
	case reflect.Array:
		for i, n := 0, v.Len(); i < n && !d.failed; i++ {
			d.Value(v.Index(i))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			d.Value(v.Field(i))
		}
	default:
		v.SetZero()
		if d.Uint() != 0 {
			var sent Error
			d.Value(reflect.ValueOf(&sent).Elem())
			v.Set(reflect.ValueOf(sent))
		}
	}
}
