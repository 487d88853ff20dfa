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

// A clicker solves Hanoing under the click rule, with colours as pegs.
type clicker struct {
	pegs []puzzle.Peg
	// detours says, for each square, start and goal, whether the square does best
	// to change twice. A start is a colour, for a row of that colour, or given.
	detours [][4][3]bool
	costs   [3]*big.Int // from the row given to each colour
}

const given = 3

func newClicker(pegs []puzzle.Peg) *clicker {
	c := &clicker{pegs: pegs, detours: make([][4][3]bool, len(pegs))}
	var costs [4][3]*big.Int
	for square := range pegs {
		left := costs
		for start, now := range []puzzle.Peg{0, 1, 2, given: pegs[square]} {
			for goal := range puzzle.Peg(3) {
				if square == 0 {
					costs[start][goal] = big.NewInt(int64(goal-now+3) % 3)
				} else if goal != now {
					direct := sum(left[start][third(now, goal)], big.NewInt(1), left[third(now, goal)][goal])
					detour := sum(left[start][goal], big.NewInt(2), left[goal][now], left[now][goal])
					if costs[start][goal] = direct; detour.Cmp(direct) < 0 {
						costs[start][goal], c.detours[square][start][goal] = detour, true
					}
				}
			}
		}
	}
	c.costs = costs[given]
	return c
}

// paint gives the first n squares a colour.
func (c *clicker) paint(n int, start, goal puzzle.Peg, moved step) bool {
	now := c.pegs[n-1]
	turn := func(to puzzle.Peg) bool {
		c.pegs[n-1] = to
		return moved(n, now)
	}
	switch spare := third(now, goal); {
	case n == 1:
		return now == goal || turn((now+1)%3) && c.paint(1, start, goal, moved)
	case now == goal:
		return c.paint(n-1, start, goal, moved)
	case c.detours[n-1][start][goal]:
		return c.paint(n-1, start, goal, moved) && turn(spare) && c.paint(n-1, goal, now, moved) && turn(goal) && c.paint(n-1, now, goal, moved)
	default:
		return c.paint(n-1, start, spare, moved) && turn(goal) && c.paint(n-1, spare, goal, moved)
	}
}

// ringsDistance returns a state's place along the rings' one path.
func ringsDistance(state []byte) *big.Int {
	distance, digit := new(big.Int), uint(0)
	for i, ring := range slices.Backward(state) {
		digit ^= uint(ring - '0')
		distance.SetBit(distance, i, digit)
	}
	return distance
}

// walkRings walks the path. Between two places, the ring that moves is that of the
// higher place's lowest binary one.
func walkRings(state, goal []byte, moved step) {
	at, end := ringsDistance(state), ringsDistance(goal)
	for direction := big.NewInt(int64(end.Cmp(at))); at.Cmp(end) != 0; {
		ring := int(at.TrailingZeroBits())
		if at.Add(at, direction); direction.Sign() > 0 {
			ring = int(at.TrailingZeroBits())
		}
		if state[ring] ^= '0' ^ '1'; !moved(ring+1, 0) {
			return
		}
	}
}
