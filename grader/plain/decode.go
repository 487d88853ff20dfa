package plain

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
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

var codecs = map[Encoding]encoding.Encoding{
	UTF8:        unicode.UTF8,
	UTF8BOM:     unicode.UTF8BOM,
	UTF16LE:     unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	UTF16BE:     unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	Windows1252: charmap.Windows1252,
}

// Decode returns the text of a file, less any byte order mark, and its encoding: the
// one that the mark names, or else UTF-8 if it can be, or else Excel's Windows-1252.
func Decode(data []byte) (string, Encoding) {
	saved := Windows1252
	if utf8.Valid(data) {
		saved = UTF8
	}
	for _, marked := range []Encoding{UTF8BOM, UTF16LE, UTF16BE} {
		if bytes.HasPrefix(data, marked.Encode(" ")[:2]) {
			saved = marked
		}
	}
	if zero := bytes.IndexByte(data, 0); zero == 0 || zero == 1 { // UTF-16 with no mark
		saved = []Encoding{UTF16BE, UTF16LE}[zero]
	}
	text, _ := codecs[saved].NewDecoder().Bytes(data) // what is not text becomes U+FFFD
	return strings.TrimLeft(string(text), BOM), saved
}

// Encode undoes Decode, for text that came from this encoding.
func (e Encoding) Encode(text string) []byte {
	codec, known := codecs[e]
	if !known {
		return []byte(text)
	}
	data, _ := encoding.ReplaceUnsupported(codec.NewEncoder()).Bytes([]byte(text))
	return data
}

var newLines = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// Lines ends every line of text with a new line alone, whatever system saved it.
func Lines(text string) string { return newLines.Replace(text) }
