package salvage

import (
	"bytes"
	"go/token"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxStraightened bounds the work on a file that is mostly not Go.
const maxStraightened = 1000

// quotes are the straight quotes, and what word processors put in their place.
var quotes = map[string]string{`"`: "“”„", "'": "‘’"}

// straighten undoes a word processor's quotes and spaces, outside strings and comments.
func (p *Package) straighten(file string, text []byte) []byte {
	for from, n := 0, 0; n < maxStraightened; n++ {
		at := firstIllegal(text, from)
		if at < 0 {
			break
		}
		r, size := utf8.DecodeRune(text[at:])
		with := ""
		if unicode.In(r, unicode.Zs, unicode.Cf) {
			with = " "
		}
		for straight, curly := range quotes {
			rest := text[at+size : lineEnd(text, at)]
			if end := bytes.IndexAny(rest, curly+straight); end >= 0 && strings.ContainsRune(curly, r) {
				_, closer := utf8.DecodeRune(rest[end:])
				with, size = straight+string(rest[:end])+straight, size+end+closer
			}
		}
		if from = at + size; with != "" {
			text, from = slices.Concat(text[:at], []byte(with), text[at+size:]), at+len(with)
			p.mended(file, 1+bytes.Count(text[:at], []byte("\n")), "a word processor's quotes or spaces were read as plain ones")
		}
	}
	return text
}

func firstIllegal(text []byte, from int) int {
	for l := range lexemes(text, from) {
		if l.Token == token.ILLEGAL {
			return l.start
		}
	}
	return -1
}

var (
	conflict = regexp.MustCompile(`(?ms)^<{7}[^\n]*\n(.*?)^={7}[^\n]*\n(.*?)^>{7}[^\n]*$`)
	stubBody = regexp.MustCompile(`^\s*panic\(\w+\.ErrTODO\)\s*$`)
)

// preferWork settles those of git's conflicts in which one side is only a stub's body.
func (p *Package) preferWork(file string, text []byte) []byte {
	blank := func(text []byte) []byte { return bytes.Repeat([]byte("\n"), bytes.Count(text, []byte("\n"))) }
	return conflict.ReplaceAllFunc(text, func(whole []byte) []byte {
		at := conflict.FindSubmatchIndex(whole)
		for _, side := range [][2]int{{2, 4}, {4, 2}} {
			stub, work := at[side[0]:], at[side[1]:]
			if stubBody.Match(whole[stub[0]:stub[1]]) {
				p.mended(file, 0, "conflict markers stand round a stub and your code, and your code was taken")
				return slices.Concat(blank(whole[:work[0]]), whole[work[0]:work[1]], blank(whole[work[1]:]))
			}
		}
		return whole
	})
}
