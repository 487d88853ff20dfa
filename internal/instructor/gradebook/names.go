package gradebook

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// maxNameWords bounds the search for an order of a name's words.
const maxNameWords = 8

// A name is a person's or a group's words, without case, accents or order.
type name []string

var (
	unaccented = strings.NewReplacer("ø", "o", "æ", "ae", "œ", "oe", "ß", "ss", "ł", "l", "đ", "d", "ð", "d", "þ", "th", "ı", "i", "'", "", "’", "")
	// anonymous is what Moodle calls everyone under blind marking, in its commoner languages.
	anonymous = []string{"participant", "participante", "teilnehmer", "teilnehmerin", "deelnemer", "partecipante"}
)

func nameOf(text string) name {
	text = strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Diacritic, r) && unicode.Is(unicode.Mn, r) && r < 0x400 {
			return -1
		}
		return r
	}, norm.NFKD.String(unaccented.Replace(strings.ToLower(text))))
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N, unicode.M) })
	if slices.Contains(anonymous, strings.Join(words, "")) {
		return nil
	}
	return words
}

// key is the same for two names that are the same, and for few others.
func (n name) key() string {
	letters := []rune(strings.Join(n, ""))
	slices.Sort(letters)
	return string(letters)
}

// is reports whether two names have the same words. Canvas runs a name's words together.
func (n name) is(other name) bool {
	return len(n) > 0 && n.key() == other.key() && (spelled(strings.Join(n, ""), other) == len(other) || spelled(strings.Join(other, ""), n) == len(n) ||
		slices.Equal(slices.Sorted(slices.Values(n)), slices.Sorted(slices.Values(other))))
}

// spelled returns how many of some words it takes to spell a text, or -1 if they cannot.
func spelled(text string, words name) int {
	if text == "" {
		return 0
	}
	for i, word := range words[:min(len(words), maxNameWords)] {
		if rest, ok := strings.CutPrefix(text, word); ok {
			if used := spelled(rest, slices.Delete(slices.Clone(words), i, i+1)); used >= 0 {
				return used + 1
			}
		}
	}
	return -1
}

// agrees reports whether two names could be one person's: one may have a middle name
// or an initial that the other lacks. A name that is not known agrees with any.
func (n name) agrees(other name) bool {
	return len(n) == 0 || len(other) == 0 || n.isPartOf(other) || other.isPartOf(n)
}

func (n name) isPartOf(other name) bool {
	joined := strings.Join(n, "")
	if used := spelled(joined, other); used > 0 || joined == strings.Join(other, "") {
		return true
	}
	if len(other) == 1 && len(n) > 1 { // run together, and with a middle name
		rest := other[0]
		for _, word := range n {
			rest = strings.Replace(rest, word, " ", 1)
		}
		return strings.Count(rest, " ") == len(n) && len(rest) >= len(n)+3 && !strings.ContainsFunc(rest, unicode.IsDigit)
	}
	whole := 0
	for _, word := range n {
		isInitial := func(full string) bool {
			return len([]rune(word)) == 1 && unicode.IsLetter([]rune(word)[0]) && strings.HasPrefix(full, word)
		}
		if slices.Contains(other, word) {
			whole++
		} else if !slices.ContainsFunc(other, isInitial) {
			return false
		}
	}
	return whole > 0
}

// A directory finds people by name.
type directory struct {
	names []name
	byKey map[string][]int
}

func directoryOf[T any](people []T, named func(T) name) directory {
	d := directory{byKey: map[string][]int{}}
	for i, p := range people {
		n := named(p)
		d.names, d.byKey[n.key()] = append(d.names, n), append(d.byKey[n.key()], i)
	}
	return d
}

// called returns everyone who has a name.
func (d directory) called(n name) []int {
	return slices.DeleteFunc(slices.Clone(d.byKey[n.key()]), func(i int) bool { return !n.is(d.names[i]) })
}
