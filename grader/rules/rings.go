package rules

import (
	"fmt"
	"strings"

	"hanoikit/grader/search"
	"hanoikit/puzzle"
)

// RingsGraph returns the graph of the states of n rings.
var RingsGraph = search.BySize(AllOn, NextRings)

// AllOn returns n rings on the bar.
func AllOn(n int) puzzle.Rings { return puzzle.Rings(strings.Repeat("1", n)) }

// AllOff returns n rings off the bar.
func AllOff(n int) puzzle.Rings { return puzzle.Rings(strings.Repeat("0", n)) }

func firstOn(r puzzle.Rings) int { return strings.IndexByte(string(r), '1') + 1 }

// ClickRing returns r with a ring moved, or r itself if it may not move.
func ClickRing(r puzzle.Rings, ring int) puzzle.Rings {
	if ring > len(r) || ring != 1 && ring != firstOn(r)+1 {
		return r
	}
	return replaced(r, ring, '0'+'1'-r[ring-1])
}

// NextRings returns the states one move away.
func NextRings(r puzzle.Rings) []puzzle.Rings { return clicked(r, ClickRing) }

// RingObjection says why a ring may not move, or returns "" if it may.
func RingObjection(r puzzle.Rings, ring int) string {
	switch {
	case ring < 1 || ring > len(r):
		return fmt.Sprintf("there is no ring %d", ring)
	case ClickRing(r, ring) != r:
		return ""
	case r[ring-2] == '0':
		return fmt.Sprintf("ring %d may not move while ring %d is off", ring, ring-1)
	default:
		return fmt.Sprintf("ring %d may not move while ring %d is on", ring, firstOn(r))
	}
}
