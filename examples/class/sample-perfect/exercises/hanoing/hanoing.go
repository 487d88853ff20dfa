// A sample submission, invented for examples/class. Written by go generate.

package hanoing

import (
	"strings"

	"hanoikit/exercises/hanoi"
	"hanoikit/puzzle"
)

const colours = "BRW" // of pegs 0, 1 and 2

type Solution struct{ hanoi hanoi.Solution }

func (s *Solution) ToTowers(r puzzle.Row) (t puzzle.Towers) {
	for i := len(r) - 1; i >= 0; i-- {
		peg := strings.IndexByte(colours, r[i])
		t[peg] = append(t[peg], i+1)
	}
	return t
}

func (s *Solution) Neighbors(r puzzle.Row) (rows []puzzle.Row) {
	for _, t := range s.hanoi.Neighbors(s.ToTowers(r)) {
		row := []byte(r)
		for peg, disks := range t {
			for _, disk := range disks {
				row[disk-1] = colours[peg]
			}
		}
		rows = append(rows, puzzle.Row(row))
	}
	return rows
}

func (s *Solution) Click(r puzzle.Row, square int) puzzle.Row {
	row := []byte(r)
	rest := strings.TrimLeft(string(r), string(r[0]))
	if square == 1 {
		row[0] = "RBW"[strings.IndexByte("WRB", r[0])]
	} else if rest != "" && square == len(r)-len(rest)+1 {
		row[square-1] = 'W' ^ 'R' ^ 'B' ^ r[0] ^ rest[0]
	}
	return puzzle.Row(row)
}

func (s *Solution) Solve(r puzzle.Row) (rows []puzzle.Row) {
	row := []byte(r)
	for _, m := range s.hanoi.Gather(s.ToTowers(r), puzzle.Peg(strings.IndexByte(colours, r[len(r)-1]))) {
		row[m.Disk-1] = colours[m.To]
		rows = append(rows, puzzle.Row(row))
	}
	return rows
}

func (s *Solution) SolveClicks(r puzzle.Row) []int {
	ways := map[puzzle.Row][]int{r: {}}
	queue := []puzzle.Row{r}
	for ; strings.Count(string(queue[0]), string(queue[0][0])) < len(r); queue = queue[1:] {
		for square := len(r); square >= 1; square-- {
			if next := s.Click(queue[0], square); ways[next] == nil {
				ways[next] = append(append([]int{}, ways[queue[0]]...), square)
				queue = append(queue, next)
			}
		}
	}
	return ways[queue[0]]
}

func (s *Solution) WorstCase(n int) uint64 {
	return s.hanoi.MoveCount(n - 1)
}

func (s *Solution) WorstCaseClicks(n int) uint64 {
	table := []uint64{0, 0, 2, 4, 10}
	for len(table) <= n {
		table = append(table, 2*table[len(table)-1]+1)
	}
	return table[n]
}
