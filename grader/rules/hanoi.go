// Package rules says what may be done in each puzzle, and why not. It holds
// nothing about what should be done.
package rules

import (
	"fmt"
	"slices"
	"strings"

	"hanoikit/grader/search"
	"hanoikit/puzzle"
)

// A Placement is a legal state of Hanoi in a form that can be a map key: the
// digit of each disk's peg, smallest disk first.
type Placement string

// HanoiGraph returns the graph of the states of n disks.
var HanoiGraph = search.BySize(func(n int) Placement { return Tower(n, 0) }, Placement.Next)

// Tower returns n disks on one peg.
func Tower(n int, peg puzzle.Peg) Placement {
	return Placement(strings.Repeat(string(rune('0'+peg)), n))
}

// Peg returns the peg of a disk.
func (p Placement) Peg(disk int) puzzle.Peg { return puzzle.Peg(p[disk-1] - '0') }

// Towers returns the state as the tasks know it.
func (p Placement) Towers() puzzle.Towers {
	var t puzzle.Towers
	for disk := len(p); disk > 0; disk-- {
		t[p.Peg(disk)] = append(t[p.Peg(disk)], disk)
	}
	return t
}

// Disks returns the number of disks in t.
func Disks(t puzzle.Towers) int { return len(t[0]) + len(t[1]) + len(t[2]) }

// Place returns t as a Placement, or says why it is not a legal state of n disks.
func Place(t puzzle.Towers, n int) (p Placement, flaw string) {
	pegs := make([]byte, n)
	for peg, disks := range t {
		for _, disk := range disks {
			if disk < 1 || disk > n {
				return "", fmt.Sprintf("there is no disk %d", disk)
			}
			if pegs[disk-1] != 0 {
				return "", fmt.Sprintf("disk %d appears twice", disk)
			}
			pegs[disk-1] = byte('0' + peg)
		}
	}
	if missing := slices.Index(pegs, 0); missing >= 0 {
		return "", fmt.Sprintf("disk %d is missing", missing+1)
	}
	for _, disks := range t {
		for i := 1; i < len(disks); i++ {
			if disks[i] > disks[i-1] {
				return "", fmt.Sprintf("disk %d stands on disk %d", disks[i], disks[i-1])
			}
		}
	}
	return Placement(pegs), ""
}

// IsPeg reports whether there is such a peg.
func IsPeg(peg puzzle.Peg) bool { return peg >= 0 && peg <= 2 }

// top returns the top disk of a peg, or 0.
func (p Placement) top(peg puzzle.Peg) int { return strings.IndexByte(string(p), byte('0'+peg)) + 1 }

// Objection says what is wrong with a move, in words that follow "the move",
// or returns "" if it is legal.
func (p Placement) Objection(m puzzle.Move) string {
	switch {
	case !IsPeg(m.From):
		return fmt.Sprintf("starts from peg %d, but the pegs are 0, 1 and 2", m.From)
	case !IsPeg(m.To):
		return fmt.Sprintf("goes to peg %d, but the pegs are 0, 1 and 2", m.To)
	case m.Disk < 1 || m.Disk > len(p):
		return fmt.Sprintf("takes disk %d, but there is no such disk", m.Disk)
	case p.Peg(m.Disk) != m.From:
		return fmt.Sprintf("takes disk %d from peg %d, but it is on peg %d", m.Disk, m.From, p.Peg(m.Disk))
	case p.top(m.From) != m.Disk:
		return fmt.Sprintf("takes disk %d from under disk %d", m.Disk, p.top(m.From))
	case m.From == m.To:
		return fmt.Sprintf("leaves disk %d on peg %d, but a move must go to another peg", m.Disk, m.From)
	case p.top(m.To) != 0 && p.top(m.To) < m.Disk:
		return fmt.Sprintf("puts disk %d on disk %d, which is smaller", m.Disk, p.top(m.To))
	default:
		return ""
	}
}

// After returns the state after a legal move.
func (p Placement) After(m puzzle.Move) Placement { return replaced(p, m.Disk, byte('0'+m.To)) }

// Moves returns the legal moves.
func (p Placement) Moves() []puzzle.Move {
	var moves []puzzle.Move
	for from := range puzzle.Peg(3) {
		for to := range puzzle.Peg(3) {
			if disk, below := p.top(from), p.top(to); disk != 0 && (below == 0 || below > disk) {
				moves = append(moves, puzzle.Move{Disk: disk, From: from, To: to})
			}
		}
	}
	return moves
}

// Next returns the states one move away.
func (p Placement) Next() []Placement {
	var next []Placement
	for _, m := range p.Moves() {
		next = append(next, p.After(m))
	}
	return next
}
