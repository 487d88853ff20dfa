package wire

import (
	"encoding/binary"
	"errors"
)

// ErrMalformed reports bytes that are not a value of the type asked for.
var ErrMalformed = errors.New("malformed message")

// maxDecoded bounds the memory that the values of one message may take.
const maxDecoded = 64 << 20

// SpareCapacity is the room left after each decoded slice, as append leaves in
// real programs. Code that appends to a slice it shares then shows its fault.
const SpareCapacity = 2

// AppendUint adds an unsigned number, a length or a boolean to buf.
func AppendUint(buf []byte, n uint64) []byte { return binary.AppendUvarint(buf, n) }

// AppendInt adds a signed number to buf.
func AppendInt(buf []byte, n int64) []byte { return binary.AppendVarint(buf, n) }

// AppendBool adds a boolean to buf.
func AppendBool(buf []byte, b bool) []byte {
	if b {
		return append(buf, 1)
	}
	return append(buf, 0)
}

// AppendString adds a string to buf, or enough of it to exceed MaxAnswer.
func AppendString(buf []byte, s string) []byte {
	return append(AppendUint(buf, uint64(len(s))), s[:min(len(s), MaxAnswer+1)]...)
}

// A Decoder reads values from data that may be hostile. After a failure it
// returns zero values, and Err reports it.
type Decoder struct {
	data   []byte
	spent  int
	failed bool
}

// Reset directs d to new data.
func (d *Decoder) Reset(data []byte) { *d = Decoder{data: data} }

// Err reports whether the data held exactly what was read.
func (d *Decoder) Err() error {
	if d.failed || len(d.data) > 0 {
		return ErrMalformed
	}
	return nil
}

// Uint reads what AppendUint or AppendBool wrote.
func (d *Decoder) Uint() uint64 {
	n, size := binary.Uvarint(d.data)
	if size <= 0 {
		d.fail()
		return 0
	}
	d.data = d.data[size:]
	return n
}

// Int reads what AppendInt wrote.
func (d *Decoder) Int() int64 {
	zigzag := d.Uint()
	return int64(zigzag>>1) ^ -int64(zigzag&1)
}

// Length reads a count of items, each of which takes at least a byte of data,
// and itemSize bytes of memory.
func (d *Decoder) Length(itemSize int) int {
	n := d.Uint()
	if n > uint64(len(d.data)) || !d.spend((int(n)+SpareCapacity)*itemSize) {
		d.fail()
		return 0
	}
	return int(n)
}

// spend counts memory against the bound, and reports whether it may be had.
func (d *Decoder) spend(size int) bool {
	if d.spent += size; d.spent > maxDecoded {
		d.fail()
	}
	return !d.failed
}

func (d *Decoder) fail() { d.data, d.failed = nil, true }

// Bytes reads a length and so many bytes, without copying them.
func (d *Decoder) Bytes() []byte {
	n := d.Length(1)
	bytes := d.data[:n]
	d.data = d.data[n:]
	return bytes
}

// Text reads what AppendString wrote.
func (d *Decoder) Text() string { return string(d.Bytes()) }

// More reports whether any data is left.
func (d *Decoder) More() bool { return len(d.data) > 0 }
