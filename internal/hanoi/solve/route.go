package solve

import (
	"math/big"
	"slices"

	"hanoikit/puzzle"
)

// These are the model solutions' ideas, in a form that needs no list of moves and
// has no largest size. The tests hold the two against each other.

// A step reports one move, once it is made: the disk, square or ring, and for a
// disk where it came from. It returns false to stop.
type step func(place int, from puzzle.Peg) bool

func third(a, b puzzle.Peg) puzzle.Peg { return 3 - a - b }

// gatherCost counts the moves that bring disks to a peg. Each disk that must move
// brings a tower of the smaller ones after it, so it is one binary digit.
func gatherCost(pegs []puzzle.Peg, to puzzle.Peg) *big.Int {
	cost := new(big.Int)
	for i, peg := range slices.Backward(pegs) {
		if peg != to {
			cost.SetBit(cost, i, 1)
			to = third(peg, to)
		}
	}
	return cost
}

func sum(terms ...*big.Int) *big.Int {
	total := new(big.Int)
	for _, term := range terms {
		total.Add(total, term)
	}
	return total
}

// route returns the largest misplaced disk, whether it does best to stop at the
// third peg on its way, and the length of the whole way.
func route(pegs, goal []puzzle.Peg) (disk int, detour bool, length *big.Int) {
	for disk = len(pegs); disk > 0 && pegs[disk-1] == goal[disk-1]; {
		disk--
	}
	if disk == 0 {
		return 0, false, new(big.Int)
	}
	a, b, one := pegs[disk-1], goal[disk-1], big.NewInt(1)
	pegs, goal = pegs[:disk-1], goal[:disk-1]
	once := sum(gatherCost(pegs, third(a, b)), one, gatherCost(goal, third(a, b)))
	twice := sum(gatherCost(pegs, b), one, new(big.Int).Lsh(one, uint(disk-1)), gatherCost(goal, a))
	if twice.Cmp(once) < 0 {
		return disk, true, twice
	}
	return disk, false, once
}

// travel moves pegs to goal by a shortest way.
func travel(pegs, goal []puzzle.Peg, moved step) {
	largest, detour, _ := route(pegs, goal)
	if detour && !bring(pegs, largest, third(pegs[largest-1], goal[largest-1]), moved) {
		return
	}
	for disk := largest; disk > 0 && bring(pegs, disk, goal[disk-1], moved); {
		disk--
	}
}

// bring moves one disk to a peg, having first gathered the smaller ones on the third.
func bring(pegs []puzzle.Peg, disk int, to puzzle.Peg, moved step) bool {
	from := pegs[disk-1]
	if from == to {
		return true
	}
	for smaller := disk - 1; smaller > 0; smaller-- {
		if !bring(pegs, smaller, third(from, to), moved) {
			return false
		}
	}
	pegs[disk-1] = to
	return moved(disk, from)
}
