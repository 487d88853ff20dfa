// Package stamp reads the times that an LMS writes, in its user's language.
package stamp

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/goodsign/monday"
)

var (
	// clock is the last time of day in a text. File names lack its colon.
	clock     = regexp.MustCompile(`(?i)^(.*\d{4}.*?\D)(\d\d?)[:_.h]?(\d\d)(?::(\d\d))?[\s\x{202f}]*(?:([ap])\.? ?m\b.*|\D*)$`)
	yearFirst = regexp.MustCompile(`(\d{4})(?:[-/.]|[年년]) ?(\d\d?)(?:[-/.]|[月월]) ?(\d\d?)`)
	dotted    = regexp.MustCompile(`(\d\d?)\. ?(\d\d?)\. ?(\d{4})`)
	word      = regexp.MustCompile(`\pL+|\d+`)
	afternoon = regexp.MustCompile(`下午|午後|오후`)
)

// months holds the number of each name of a month, or 0 if languages disagree on it.
var months = sync.OnceValue(func() map[string]int {
	numbers := map[string]int{}
	for _, locale := range monday.ListLocales() {
		for month := 1; month <= 12; month++ {
			for _, layout := range []string{"January", "Jan", "2 January 2006"} {
				for _, name := range word.FindAllString(strings.ToLower(monday.Format(time.Date(2027, time.Month(month), 1, 0, 0, 0, 0, time.UTC), layout, locale)), -1) {
					if known, seen := numbers[name]; seen && known != month || name[0] <= '9' {
						numbers[name] = 0
					} else {
						numbers[name] = month
					}
				}
			}
		}
	}
	for month := time.January; month <= time.December; month++ { // English is never in doubt
		numbers[strings.ToLower(month.String())], numbers[strings.ToLower(month.String()[:3])] = int(month), int(month)
	}
	numbers["sept"] = 9
	return numbers
})

// Holds reports whether a text has the shape of a time: a year, and then a time of day.
func Holds(text string) bool { return clock.MatchString(text) }

// Read returns the time in a text, as a reading of a clock held as UTC. It fails
// unless the month is in words, or the order of the numbers is certain.
func Read(text string) (time.Time, bool) {
	match := clock.FindStringSubmatch(text)
	if match == nil {
		return time.Time{}, false
	}
	year, month, day := date(strings.ToLower(match[1]))
	hour, minute := number(match[2]), number(match[3])
	if half := strings.ToLower(match[5]); half == "p" || afternoon.MatchString(text) {
		hour = hour%12 + 12
	} else if half == "a" {
		hour %= 12
	}
	at := time.Date(year, time.Month(month), day, hour, minute, number(match[4]), 0, time.UTC)
	if year < 1990 || year > 2200 || int(at.Month()) != month || at.Day() != day || at.Hour() != hour {
		return time.Time{}, false
	}
	return at, true
}

func number(digits string) int {
	n, _ := strconv.Atoi(digits) // a word is 0
	return n
}

func date(text string) (year, month, day int) {
	if match := yearFirst.FindStringSubmatch(text); match != nil {
		return number(match[1]), number(match[2]), number(match[3])
	}
	if match := dotted.FindStringSubmatch(text); match != nil {
		return number(match[3]), number(match[2]), number(match[1])
	}
	words := word.FindAllString(text, -1)
	slices.Reverse(words) // a weekday such as "mar." comes before the month
	for _, w := range words {
		switch n := number(w); {
		case len(w) == 4 && n > 0 && year == 0:
			year = n
		case len(w) <= 2 && n > 0 && day == 0:
			day = n
		case month == 0:
			month = months()[w]
		}
	}
	return year, month, day
}
