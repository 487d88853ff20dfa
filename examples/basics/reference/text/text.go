// Package text is a model solution.
package text

import (
	"strings"
	"unicode"
)

// Solution implements tasks.Text.
type Solution struct{}

// Initials takes a rune of each word, since a character may be several bytes.
func (Solution) Initials(phrase string) string {
	var initials []rune
	for word := range strings.FieldsSeq(phrase) {
		initials = append(initials, unicode.ToUpper([]rune(word)[0]))
	}
	return string(initials)
}

// Rotate adds 26 before the last remainder, since Go's % keeps the sign of a negative shift.
func (Solution) Rotate(s string, shift int8) string {
	return strings.Map(func(r rune) rune {
		if r < 'a' || r > 'z' {
			return r
		}
		return 'a' + (r-'a'+rune(shift)%26+26)%26
	}, s)
}
