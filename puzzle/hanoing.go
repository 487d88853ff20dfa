package puzzle

// A Row is the squares of Hanoing from left to right, each 'W', 'R' or 'B'.
// Square 1 is Row[0]. A row has at least one square.
type Row string

// Hanoing is the colour puzzle of that name.
//
// A row of squares, numbered from 1 on the left, is to be made all one colour:
// white (W), red (R) or blue (B), whichever you like.
//
// The abstract rule: a square may change only if no square to its left has its
// colour, and only to a colour that no square to its left has.
//
// The click rule: a clicked square takes the next colour in the cycle W, R, B,
// W that the abstract rule allows it. If there is none, nothing changes.
type Hanoing interface {
	// Neighbors returns every row that is one change away from r under the
	// abstract rule, once each, in any order.
	//
	// r has 1 to 20 squares.
	//
	//	Neighbors("RRWB") = {"WRWB", "BRWB", "RRBB"}
	Neighbors(r Row) []Row

	// Click returns the row after a click on a square, counted from 1. It
	// returns r itself if the square cannot change or there is no such square.
	//
	// r has 1 to 20 squares, and square may be any integer.
	//
	//	Click("RRWB", 1) = "BRWB"
	//	Click("RRWB", 2) = "RRWB"
	Click(r Row, square int) Row

	// ToTowers shows that Hanoing is the Towers of Hanoi in disguise. It turns
	// a row of n squares into a legal state of n disks, in such a way that
	// different rows give different states, and two rows are one abstract change
	// apart exactly when their states are one move apart. Several such maps
	// exist; choose any, and keep to it.
	//
	// r has 1 to 6 squares. One of the maps begins:
	//
	//	ToTowers("W") = {{1},{},{}}
	ToTowers(r Row) Towers

	// Solve returns a shortest way, under the abstract rule, from r to a row of
	// one colour, whichever colour is nearest. It lists the row after each
	// change, and so not r itself. The list is empty if r is one colour already.
	//
	// r has 1 to 12 squares. A search is fast enough up to 5. You may import
	// your own hanoikit/exercises/hanoi.
	//
	//	Solve("RWB") = {"RBB", "BBB"}
	Solve(r Row) []Row

	// SolveClicks returns the squares to click, in order and counted from 1, in
	// a shortest way from r to a row of one colour, whichever colour is nearest.
	// The list is empty if r is one colour already.
	//
	// r has 1 to 5 squares, and a search is fast enough. In this example, {1, 1}
	// is just as good.
	//
	//	SolveClicks("WB") = {2, 1}
	SolveClicks(r Row) []int

	// WorstCase returns the greatest number of changes that Solve needs for any
	// row of n squares.
	//
	// n is 1 to 60. A search is fast enough up to 5; beyond that, find the pattern.
	//
	//	WorstCase(2) = 1
	WorstCase(n int) uint64

	// WorstCaseClicks returns the greatest number of clicks that SolveClicks
	// needs for any row of n squares.
	//
	// n is 1 to 60. A search is fast enough up to 5; beyond that, find the
	// pattern. Tabulate as far as n = 8 first: the first terms are irregular.
	//
	//	WorstCaseClicks(2) = 2
	WorstCaseClicks(n int) uint64
}
