package plain

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// An Encoding is how a text file was saved.
type Encoding string

// The encodings that editors and spreadsheets write.
const (
	UTF8        Encoding = "UTF-8"
	UTF8BOM     Encoding = "UTF-8 with a byte order mark"
	UTF16LE     Encoding = "UTF-16"
	UTF16BE     Encoding = "big-endian UTF-16"
	Windows1252 Encoding = "Windows-1252"
)

// BOM is the byte order mark.
const BOM = "\ufeff"

// windows1252 is the characters from byte 0x80 on that differ from Latin-1.
var windows1252 = []rune("€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ")

// Decode returns the text of a file, less any byte order mark, and its encoding.
func Decode(data []byte) (string, Encoding) {
	// Without a mark, UTF-16 shows by the zero half of its first characters.
	unmarked := func(zero int) bool {
		return len(data) >= 4 && data[zero] == 0 && data[zero+2] == 0 && data[1-zero] != 0
	}
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}) || unmarked(1):
		return decodeUTF16(data, binary.LittleEndian), UTF16LE
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}) || unmarked(0):
		return decodeUTF16(data, binary.BigEndian), UTF16BE
	case utf8.Valid(data) && bytes.HasPrefix(data, []byte(BOM)):
		return strings.TrimLeft(string(data), BOM), UTF8BOM
	case utf8.Valid(data):
		return string(data), UTF8
	}
	var text strings.Builder
	for _, b := range bytes.TrimPrefix(data, []byte(BOM)) {
		if at := int(b) - 0x80; at >= 0 && at < len(windows1252) {
			text.WriteRune(windows1252[at])
		} else {
			text.WriteRune(rune(b))
		}
	}
	return text.String(), Windows1252
}

func decodeUTF16(data []byte, order binary.ByteOrder) string {
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return strings.TrimPrefix(string(utf16.Decode(units)), BOM)
}

// Encode undoes Decode, for text that came from this encoding.
func (e Encoding) Encode(text string) (data []byte) {
	switch e {
	case UTF8BOM:
		return []byte(BOM + text)
	case UTF16LE, UTF16BE:
		var order binary.AppendByteOrder = binary.LittleEndian
		if e == UTF16BE {
			order = binary.BigEndian
		}
		for _, unit := range utf16.Encode([]rune(BOM + text)) {
			data = order.AppendUint16(data, unit)
		}
		return data
	case Windows1252:
		for _, r := range text {
			if at := slices.Index(windows1252, r); at >= 0 {
				r = rune(0x80 + at)
			}
			data = append(data, byte(r))
		}
		return data
	default:
		return []byte(text)
	}
}

var newLines = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// Lines ends every line of text with a new line alone, whatever system saved it.
func Lines(text string) string { return newLines.Replace(text) }
