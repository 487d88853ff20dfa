package gradebook

import (
	"math"
	"regexp"
	"strconv"
	"strings"
)

var decimal = regexp.MustCompile(`^\+?(\d+([.,]\d*)?|[.,]\d+)([eE][-+]?\d+)?$`)

// parseNumber reads a number that is not negative, with a point or a comma.
func parseNumber(text string) (float64, bool) {
	n, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return n, err == nil && decimal.MatchString(text)
}

func rounded(n float64) float64 { return math.Round(n*100) / 100 }

// Number writes a number as briefly as it can be, or "" if it is not known.
func Number[N int | float64](n *N) string {
	if n == nil {
		return ""
	}
	return strconv.FormatFloat(rounded(float64(*n)), 'f', -1, 64)
}
