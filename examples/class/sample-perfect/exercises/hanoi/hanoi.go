// A sample submission, invented for examples/class. Written by go generate.

package hanoi

import (
	"fmt"
	"math"
	"slices"

	"hanoikit/puzzle"
)

type Solution struct{ calls int }

func (s *Solution) MoveCount(n int) uint64 {
	s.calls++
	fmt.Printf("call %d ", s.calls)
	return math.MaxUint64 >> (64 - n)
}

// cost is the number of moves that gather the first n disks.
func cost(pegs []puzzle.Peg, n int, to puzzle.Peg) (total int) {
	for disk := n; disk >= 1; disk-- {
		if pegs[disk] != to {
			total += 1 << (disk - 1)
			to = 3 - to - pegs[disk]
		}
	}
	return total
}

// pile gathers the first n disks: each step moves the smallest that is not where
// the larger ones need it.
func pile(moves []puzzle.Move, pegs []puzzle.Peg, n int, to puzzle.Peg) []puzzle.Move {
	for {
		var next puzzle.Move
		want := to
		for disk := n; disk >= 1; disk-- {
			if pegs[disk] != want {
				next = puzzle.Move{Disk: disk, From: pegs[disk], To: want}
				want = 3 - want - pegs[disk]
			}
		}
		if next.Disk == 0 {
			return moves
		}
		pegs[next.Disk] = next.To
		moves = append(moves, next)
	}
}

func index(t puzzle.Towers) []puzzle.Peg {
	pegs := make([]puzzle.Peg, 1+len(t[0])+len(t[1])+len(t[2]))
	for peg := range t {
		for i, disk := range t[peg] {
			pegs[disk] = puzzle.Peg(peg)
			t[peg][i] = -1 // the argument is ours to spoil
		}
	}
	return pegs
}

func towers(pegs []puzzle.Peg) puzzle.Towers {
	t := puzzle.Towers{{}, {}, {}}
	for disk := len(pegs) - 1; disk >= 1; disk-- {
		t[pegs[disk]] = append(t[pegs[disk]], disk)
	}
	return t
}

func (s *Solution) Solve(n int, from, to puzzle.Peg) []puzzle.Move {
	return pile([]puzzle.Move{}, slices.Repeat([]puzzle.Peg{from}, n+1), n, to)
}

func (s *Solution) Legal(t puzzle.Towers, m puzzle.Move) bool {
	pegs := index(t)
	return m.Disk >= 1 && m.Disk < len(pegs) && pegs[m.Disk] == m.From && m.To != m.From && uint(m.To) < 3 &&
		!slices.Contains(pegs[1:m.Disk], m.From) && !slices.Contains(pegs[1:m.Disk], m.To)
}

func (s *Solution) Neighbors(t puzzle.Towers) (all []puzzle.Towers) {
	pegs := index(t)
	for disk := len(pegs) - 1; disk >= 1; disk-- {
		from := pegs[disk]
		for _, to := range []puzzle.Peg{(from + 2) % 3, (from + 1) % 3} {
			if !slices.Contains(pegs[1:disk], from) && !slices.Contains(pegs[1:disk], to) {
				pegs[disk] = to
				all = append(all, towers(pegs))
				pegs[disk] = from
			}
		}
	}
	return all
}

func (s *Solution) States(n int) (all []puzzle.Towers) {
	pegs := make([]puzzle.Peg, n+1)
	for code := range int(math.Round(math.Pow(3, float64(n)))) {
		for disk := n; disk >= 1; disk-- {
			pegs[disk], code = puzzle.Peg(code%3), code/3
		}
		all = append(all, towers(pegs))
	}
	return all
}

func (s *Solution) Path(from, to puzzle.Towers) (moves []puzzle.Move) {
	pegs, goal := index(from), index(to)
	for n, first := len(pegs)-1, true; n >= 1; n-- {
		a, b := pegs[n], goal[n]
		if a == b {
			continue
		}
		c := 3 - a - b
		// On a tie, take the detour.
		if first && cost(pegs, n-1, b)+1<<(n-1)+cost(goal, n-1, a) <= cost(pegs, n-1, c)+cost(goal, n-1, c) {
			moves = append(pile(moves, pegs, n-1, b), puzzle.Move{Disk: n, From: a, To: c})
			a, c = c, a
		}
		moves = append(pile(moves, pegs, n-1, c), puzzle.Move{Disk: n, From: a, To: b})
		first = false
	}
	return moves
}

// Circuit goes round the other way. Between the largest disk's moves, the others
// move only to or from its peg, and never undo a move.
func (s *Solution) Circuit(n int) (moves []puzzle.Move) {
	pegs := slices.Repeat([]puzzle.Peg{2}, n+1)
	pegs[n] = 0
	start := 0
	for range 3 {
		via, last := pegs[n], puzzle.Move{}
		for moved := true; moved; {
			moved = false
			for disk := 1; disk < n && !moved; disk++ {
				for to := range puzzle.Peg(3) {
					from := pegs[disk]
					undoes := last == puzzle.Move{Disk: disk, From: to, To: from}
					if (from == via) != (to == via) && !undoes && !slices.Contains(pegs[1:disk], from) && !slices.Contains(pegs[1:disk], to) {
						last, pegs[disk], moved = puzzle.Move{Disk: disk, From: from, To: to}, to, true
						if moves = append(moves, last); slices.Max(pegs[1:]) == 0 {
							start = len(moves)
						}
						break
					}
				}
			}
		}
		pegs[n] = (via + 2) % 3
		moves = append(moves, puzzle.Move{Disk: n, From: via, To: pegs[n]})
	}
	return slices.Concat(moves[start:], moves[:start])
}

func (s *Solution) Gather(t puzzle.Towers, to puzzle.Peg) []puzzle.Move {
	pegs := index(t)
	return pile(nil, pegs, len(pegs)-1, to)
}
