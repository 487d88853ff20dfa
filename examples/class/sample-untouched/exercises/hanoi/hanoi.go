// A sample submission, invented for examples/class. Written by go generate.

// Package hanoi is your work on the Towers of Hanoi.
//
// There are three pegs, numbered 0, 1 and 2, and n disks, numbered from 1 (the
// smallest) to n. A move lifts the top disk of one peg and puts it on another
// peg, never on a smaller disk. The move {1,0,2} takes disk 1 from peg 0 to
// peg 2. The state {{3,1},{},{2}} has disk 1 on disk 3 on peg 0, and disk 2 on
// peg 2.
//
// Each method starts as a stub. Replace its panic with your answer, from the top
// down, and see how you are doing with:
//
//	go test ./exercises/hanoi
//
// You may add files and helpers, and import the standard library and your other
// exercises. The handouts are in the folder handouts.
package hanoi

import "hanoikit/puzzle"

// Solution holds your answers. You may give it fields; its zero value is used.
type Solution struct{}

// MoveCount returns h(n), the number of moves that it takes to carry a
// tower of n disks to another peg: h(0) = 0 and h(n+1) = 2h(n) + 1.
//
// n is 0 to 64, and the count is exact. Beyond 12 disks there is no time to
// list the moves and count them.
//
//	MoveCount(3) = 7
func (s Solution) MoveCount(n int) uint64 {
	panic(puzzle.ErrTODO)
}

// Solve returns the shortest list of moves that carries a tower of n disks
// from one peg to another. The list is empty if n is 0 or from equals to.
//
// n is 0 to 14. A search is fast enough up to 6. In Go, name the fields of a
// move, or go vet complains: puzzle.Move{Disk: 1, From: 0, To: 2}.
//
//	Solve(2, 0, 1) = {{1,0,2}, {2,0,1}, {1,2,1}}
func (s Solution) Solve(n int, from, to puzzle.Peg) []puzzle.Move {
	panic(puzzle.ErrTODO)
}

// Legal reports whether m may be played in t: m.Disk is the top disk of
// m.From, m.To is another peg, and that peg is empty or its top disk is
// larger.
//
// t has 0 to 20 disks. m may hold any integers at all; a move that names a
// peg or a disk that does not exist is not legal.
//
//	Legal({{2,1},{},{}}, {1,0,2}) = true
//	Legal({{2,1},{},{}}, {2,0,2}) = false
func (s Solution) Legal(t puzzle.Towers, m puzzle.Move) bool {
	panic(puzzle.ErrTODO)
}

// Neighbors returns every state that is one legal move away from t, once
// each, in any order.
//
// t has 0 to 20 disks. With none there are no neighbours.
//
//	Neighbors({{2,1},{},{}}) = {{{2},{1},{}}, {{2},{},{1}}}
func (s Solution) Neighbors(t puzzle.Towers) []puzzle.Towers {
	panic(puzzle.ErrTODO)
}

// States returns every legal state of n disks, once each, in any order.
//
// n is 0 to 7. With no disks there is one state: three empty pegs.
//
//	States(1) = {{{1},{},{}}, {{},{1},{}}, {{},{},{1}}}
func (s Solution) States(n int) []puzzle.Towers {
	panic(puzzle.ErrTODO)
}

// Path returns legal moves that lead from one state to another with the
// same n disks. Any way of at most 3 to the power n moves earns part of the
// points, and a shortest way earns all. From a state to itself the shortest
// way is empty.
//
// n is 0 to 12. A search is fast enough up to 5.
//
//	Path({{2,1},{},{}}, {{},{2},{1}}) = {{1,0,2}, {2,0,1}}
func (s Solution) Path(from, to puzzle.Towers) []puzzle.Move {
	panic(puzzle.ErrTODO)
}

// Circuit returns a round trip through all the states of n disks: moves
// that start from the tower on peg 0, visit every other state exactly once,
// and end on that tower again. There are as many moves as states. Either
// direction will do.
//
// n is 1 to 7. A search is fast enough up to 3.
//
//	Circuit(1) = {{1,0,1}, {1,1,2}, {1,2,0}}
func (s Solution) Circuit(n int) []puzzle.Move {
	panic(puzzle.ErrTODO)
}

// Gather returns the shortest list of moves that brings every disk of t to
// the peg to. The list is empty if they are all there already.
//
// t has 0 to 12 disks. A search is fast enough up to 5.
//
//	Gather({{2},{},{1}}, 1) = {{2,0,1}, {1,2,1}}
func (s Solution) Gather(t puzzle.Towers, to puzzle.Peg) []puzzle.Move {
	panic(puzzle.ErrTODO)
}

// Trace reads a position in the notation of 1984, and returns every state
// of the shortest way to gather its disks on the middle tower, from the
// position itself to the finished tower.
//
// A position is three towers between four colons, each written bottom
// first in lower-case letters, as in ":ce:b:ax:". A letter earlier in the
// alphabet is a LARGER disk, and letters may be skipped. Spaces mean nothing,
// wherever they are. In the lines returned, each tower is padded on the
// right with spaces to the number of disks. There is no closing "done" line.
//
// For a bad position Trace returns the first of these errors that applies,
// as it is or wrapped for errors.Is. The lines beside an error are ignored.
//
//   - puzzle.ErrCharacter: anything other than a to z, colon and space
//   - puzzle.ErrFormat: not exactly four colons, or a letter outside them
//   - puzzle.ErrRepeated: a letter appears twice
//   - puzzle.ErrOrder: a larger disk stands on a smaller one, as in ":ba:::"
//
// There are 0 to 10 disks. A search is fast enough up to 5.
//
//	Trace(":b:a::") = {":b :a :  :", ":  :ab:  :"}
//	Trace("::::") = {"::::"}
func (s Solution) Trace(position string) ([]string, error) {
	panic(puzzle.ErrTODO)
}
