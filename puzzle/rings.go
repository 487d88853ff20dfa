package puzzle

// Rings is a state of the Chinese rings: '1' for a ring on the bar, '0' for one
// that is off. Ring 1 is Rings[0]. There is at least one ring.
type Rings string

// ChineseRings is the puzzle of the Chinese rings.
//
// Rings, numbered from 1 on the left, are to be taken off a bar. A move puts
// one ring on or takes it off. Ring 1 may always move. Ring k, for k above 1,
// may move exactly when ring k-1 is on and all the rings before that are off.
type ChineseRings interface {
	// Start returns the state in which the puzzle begins: n rings, all on.
	//
	// n is 1 to 64.
	//
	//	Start(3) = "111"
	Start(n int) Rings

	// Click returns r with one ring, counted from 1, moved on or off. It returns
	// r itself if the rule forbids the move or there is no such ring.
	//
	// r has 1 to 64 rings, and ring may be any integer.
	//
	//	Click("011", 3) = "010"
	//	Click("111", 3) = "111"
	Click(r Rings, ring int) Rings

	// Neighbors returns every state that is one move away from r, once each, in
	// any order.
	//
	// r has 1 to 64 rings.
	//
	//	Neighbors("011") = {"111", "010"}
	Neighbors(r Rings) []Rings

	// States returns every state that can be reached from Start(n), that one
	// included, once each, in any order.
	//
	// n is 1 to 10.
	//
	//	States(1) = {"1", "0"}
	States(n int) []Rings

	// Solve returns the rings to move, in order and counted from 1, in the
	// shortest way to take every ring of r off. The list is empty if they are
	// all off already.
	//
	// r has 1 to 14 rings. A search is fast enough up to 8.
	//
	//	Solve("11") = {2, 1}
	Solve(r Rings) []int

	// MoveCount returns the number of moves in the shortest way to take n rings
	// off when all are on.
	//
	// n is 1 to 64, and the count is exact. Beyond 10 rings, do not rely on
	// listing the moves and counting them.
	//
	//	MoveCount(3) = 5
	MoveCount(n int) uint64

	// Distance returns the number of moves in the shortest way to take every
	// ring of r off. It is 0 if they are all off already.
	//
	// r has 1 to 64 rings, and the count is exact. Beyond 8 rings, do not rely on
	// listing the moves and counting them.
	//
	//	Distance("01") = 3
	Distance(r Rings) uint64
}
