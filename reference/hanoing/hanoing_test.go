package hanoing_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"hanoikit/grader/judge"
	"hanoikit/grader/rules"
	"hanoikit/internal/testkit"
	"hanoikit/puzzle"
	"hanoikit/reference/hanoi"
	"hanoikit/reference/hanoing"
)

var s puzzle.Hanoing = hanoing.Solution{}

func TestMain(m *testing.M) {
	testkit.SeedRapid()
	m.Run()
}

func TestClickMatchesTheTclProgram(t *testing.T) {
	text, err := os.ReadFile("testdata/clicks.txt")
	require.NoError(t, err)
	require.Equal(t, 3+9+27+81+243, strings.Count(string(text), "\n"))
	for line := range strings.Lines(string(text)) {
		rows := strings.Fields(line)
		for square := 1; square < len(rows); square++ {
			assert.EqualValues(t, rows[square], s.Click(puzzle.Row(rows[0]), square))
			assert.EqualValues(t, rows[square], rules.ClickRow(puzzle.Row(rows[0]), square))
		}
	}
}

func TestTheHandoutsRow(t *testing.T) {
	assert.ElementsMatch(t, []puzzle.Row{"WRWB", "BRWB", "RRBB"}, s.Neighbors("RRWB"))
	clicked := judge.Map([]int{0, 1, 2, 3, 4, 5}, func(square int) puzzle.Row { return s.Click("RRWB", square) })
	assert.Empty(t, cmp.Diff([]puzzle.Row{"RRWB", "BRWB", "RRWB", "RRBB", "RRWB", "RRWB"}, clicked))
}

func TestToTowersCarriesChangesToMoves(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		row := puzzle.Row(rapid.StringMatching(`(W{0,9}|R{0,9}|B{0,9})[WRB]{1,11}`).Draw(t, "row"))
		place := func(towers puzzle.Towers) rules.Placement {
			placement, flaw := rules.Place(towers, len(row))
			require.Empty(t, flaw)
			return placement
		}
		require.ElementsMatch(t, rules.NextRows(row), s.Neighbors(row))
		require.ElementsMatch(t, judge.Map(hanoi.Solution{}.Neighbors(s.ToTowers(row)), place), judge.Map(judge.Map(s.Neighbors(row), s.ToTowers), place))
	})
}

func TestSolveAndWorstCaseAgainstSearch(t *testing.T) {
	for n := 1; n <= 8; n++ {
		distances, worst := rules.RowGraph(n).To(rules.SolvedRows(n)...), 0
		for _, row := range rules.RowGraph(n).States {
			way := append([]puzzle.Row{row}, s.Solve(row)...)
			require.Len(t, way, distances.From(row)+1)
			for i := 1; i < len(way); i++ {
				require.True(t, slices.Contains(rules.NextRows(way[i-1]), way[i]))
			}
			require.True(t, rules.IsSolved(way[len(way)-1]))
			worst = max(worst, len(way)-1)
		}
		assert.EqualValues(t, worst, s.WorstCase(n))
	}
	assert.EqualValues(t, 7, s.WorstCase(4))
}

func TestSolveClicksAndItsWorstCaseAgainstSearch(t *testing.T) {
	var offColour []puzzle.Row
	for i, want := range []int{0, 2, 4, 10, 21, 43, 87, 175} {
		n, worst := i+1, 0
		graph := rules.ClickGraph(n)
		distances := graph.To(rules.SolvedRows(n)...)
		for _, row := range graph.States {
			worst = max(worst, distances.From(row))
			if n > 6 {
				continue
			}
			clicks, end := s.SolveClicks(row), row
			for _, square := range clicks {
				end = rules.ClickRow(end, square)
			}
			require.True(t, rules.IsSolved(end))
			require.Len(t, clicks, distances.From(row))
			if n <= 3 && len(clicks) < graph.To(judge.Cycle[puzzle.Row](string(row[n-1]), n)).From(row) {
				offColour = append(offColour, row)
			}
		}
		assert.Equal(t, []int{want, want}, []int{worst, int(s.WorstCaseClicks(n))})
	}
	assert.ElementsMatch(t, []puzzle.Row{"WWR", "RRB", "BBW"}, offColour)
}

// clickCosts are a row's distances in clicks from the three rows of one colour.
type clickCosts [3]int64

// An exactRecursion decides, for rows of any length, whether one costs at least so
// much. It tries both routes of the last square, and so takes nothing from SolveClicks.
type exactRecursion struct {
	towers  [][3]clickCosts // by length: the costs of the rows of one colour
	ceiling []int64         // by length: no cost is higher
	known   map[[4]int64]bool
}

// routes returns the clicks that the last square's two routes take, once the
// squares to its left are the spare colour, or the goal colour.
func (e exactRecursion) routes(n, now, goal int) (spare int, direct, detour int64) {
	spare, left := 3-now-goal, e.towers[n-1]
	return spare, 1 + left[spare][goal], 2 + left[goal][now] + left[now][goal]
}

func (e exactRecursion) exists(n int, least clickCosts) bool {
	if n == 1 {
		return slices.ContainsFunc(e.towers[1][:], func(c clickCosts) bool { return c[0] >= least[0] && c[1] >= least[1] && c[2] >= least[2] })
	}
	key := [4]int64{int64(n), least[0], least[1], least[2]}
	if found, ok := e.known[key]; ok || slices.Max(least[:]) > e.ceiling[n] {
		return found
	}
	for now := 0; now < 3 && !e.known[key]; now++ {
		var left clickCosts
		left[now] = least[now]
		for _, goal := range []int{(now + 1) % 3, (now + 2) % 3} {
			spare, direct, detour := e.routes(n, now, goal)
			left[spare], left[goal] = max(left[spare], least[goal]-direct), max(left[goal], least[goal]-detour)
		}
		e.known[key] = e.exists(n-1, left)
	}
	return e.known[key]
}

func TestWorstCaseClicksByExactRecursion(t *testing.T) {
	e := exactRecursion{towers: [][3]clickCosts{1: {{0, 1, 2}, {2, 0, 1}, {1, 2, 0}}}, ceiling: []int64{1: 2}, known: map[[4]int64]bool{}}
	for n := 1; n <= 60; n++ {
		worst := int64(s.WorstCaseClicks(n))
		require.True(t, e.exists(n, clickCosts{worst, worst, worst}), "no row of %d squares needs %d clicks", n, worst)
		require.False(t, e.exists(n, clickCosts{worst + 1, worst + 1, worst + 1}), "a row of %d squares needs more than %d", n, worst)

		var longer [3]clickCosts
		for now := range 3 {
			for _, goal := range []int{(now + 1) % 3, (now + 2) % 3} {
				spare, direct, detour := e.routes(n+1, now, goal)
				longer[now][goal] = min(e.towers[n][now][spare]+direct, e.towers[n][now][goal]+detour)
			}
		}
		e.towers, e.ceiling = append(e.towers, longer), append(e.ceiling, e.ceiling[n]+1+slices.Max(e.towers[n][0][:]))
	}
}
