// Package text is a sample submission, with a mistake in it.
package text

import (
	"strings"
	"unicode"
)

type Solution struct{}

func (Solution) Initials(phrase string) string {
	var initials []rune
	for word := range strings.FieldsSeq(phrase) {
		initials = append(initials, unicode.ToUpper([]rune(word)[0]))
	}
	return string(initials)
}

func (Solution) Rotate(s string, shift int8) string {
	return strings.Map(func(r rune) rune {
		if r < 'a' || r > 'z' {
			return r
		}
		return 'a' + (r-'a'+rune(shift))%26
	}, s)
}
