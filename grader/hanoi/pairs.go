package hanoi

import (
	"math/rand/v2"
	"slices"

	"hanoikit/grader"
	"hanoikit/grader/judge"
	"hanoikit/grader/rules"
)

const (
	smallPath    = 5
	pairsPerSize = 200
)

func pairOf(from, to rules.Placement, order string) pair {
	return pair{renamed(from, order).Towers(), renamed(to, order).Towers()}
}

// smallPairs is every pair up to 3 disks, a fixed family at 4 and 5, and a few
// pairs that no table of the public inputs can hold.
func smallPairs(r *rand.Rand) []pair {
	pairs := judge.Each(0, 3, func(n int) (pairs []pair) {
		for _, from := range rules.HanoiGraph(n).States {
			for _, to := range rules.HanoiGraph(n).States {
				pairs = append(pairs, pairOf(from, to, orders[0]))
			}
		}
		return pairs
	})
	pairs = append(pairs, judge.Each(4, smallPath, pairFamily)...)
	for range 6 {
		pairs = append(pairs, pairOf(scattered(r, smallPath), scattered(r, smallPath), orders[0]))
	}
	return pairs
}

// pairFamily holds the hard pairs, and has every state at one end or the other.
func pairFamily(n int) []pair {
	fixed := grader.Fixed("hanoi pairs")
	var pairs []pair
	for _, order := range orders {
		pairs = append(pairs, hardPairs(fixed, n, order)...)
	}
	states := slices.Clone(rules.HanoiGraph(n).States)
	for len(pairs) < pairsPerSize {
		fixed.Shuffle(len(states), func(i, j int) { states[i], states[j] = states[j], states[i] })
		for i := 0; i < len(states) && len(pairs) < pairsPerSize; i += 2 {
			pairs = append(pairs, pairOf(states[i], states[(i+1)%len(states)], orders[0]))
		}
	}
	return pairs
}

// crossing returns states whose three largest disks trade pegs in such a way
// that the largest does best to move twice.
func crossing(r *rand.Rand, n int) (from, to rules.Placement) {
	return scattered(r, n-3) + "110", scattered(r, n-3) + "001"
}

func hardPairs(r *rand.Rand, n int, order string) []pair {
	from, to := crossing(r, n)
	lesserFrom, lesserTo := crossing(r, n-1)
	same, base := scattered(r, n), scattered(r, 1)
	pairs := []pair{
		pairOf(from, to, order),
		pairOf(rules.Tower(n, 0), rules.Tower(n, 1), order),
		pairOf(same, same, order),
		pairOf(lesserFrom+base, lesserTo+base, order),
		pairOf(rules.Tower(n-1, 1)+"0", rules.Tower(n-1, 0)+"1", order),
		pairOf(scattered(r, n-1)+"0", rules.Tower(n, 2), order),
		pairOf(rules.Tower(n, 0), scattered(r, n-1)+"1", order),
		pairOf(scattered(r, n-2)+"20", scattered(r, n-2)+"21", order),
	}
	for _, call := range closeCalls[n] {
		pairs = append(pairs, pairOf(call[0], call[1], order))
	}
	return pairs
}

// largePairs has the hard pairs of every size, the first of them, which moves
// the largest disk twice, under every naming of the pegs, and then a sample.
func largePairs(r *rand.Rand) []pair {
	fixed := grader.Fixed("hanoi large pairs")
	pairs := judge.Each(smallPath+1, 12, func(n int) (pairs []pair) {
		for naming, order := range orders {
			for kind, hard := range hardPairs(fixed, n, order) {
				if kind == 0 || (kind+n)%len(orders) == naming {
					pairs = append(pairs, hard)
				}
			}
		}
		from, to := crossing(fixed, n-3)
		base := scattered(fixed, 3)
		return append(pairs, pairOf(from+base, to+base, orders[n%len(orders)]))
	})
	for _, n := range []int{10, 11, 12} {
		from, to := crossing(r, n)
		order := orders[r.IntN(len(orders))]
		pairs = append(pairs, pairOf(from, to, order), pairOf(scattered(r, n-1)+"0", scattered(r, n-1)+"1", order))
	}
	return pairs
}

// closeCalls are, for each size, pairs where the smallest disks decide the route
// of the largest: moving it twice wins by one move, ties, and loses by one.
var closeCalls = map[int][3][2]rules.Placement{
	4:  {{"2200", "1001"}, {"2010", "2001"}, {"1200", "2001"}},
	5:  {{"00110", "10211"}, {"00210", "00201"}, {"10110", "00101"}},
	6:  {{"212010", "111201"}, {"202010", "012001"}, {"100210", "210101"}},
	7:  {{"1012110", "2012101"}, {"1020110", "2101211"}, {"0020210", "0010201"}},
	8:  {{"12110110", "10212211"}, {"20100210", "01102101"}, {"11102210", "21121201"}},
	9:  {{"112220110", "102201211"}, {"002021110", "002021211"}, {"201201110", "101220211"}},
	10: {{"0002000210", "2002200101"}, {"0001112110", "0011112201"}, {"2111120010", "2011120001"}},
	11: {{"20102101210", "20221101201"}, {"20010111000", "20122010001"}, {"22101211000", "12111220001"}},
	12: {{"200122120110", "100102020101"}, {"002202201110", "002202120111"}, {"211002000110", "201002000101"}},
}
