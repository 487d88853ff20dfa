package hanoi_test

import (
	"fmt"
	"math"
	"strconv"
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
)

var s puzzle.Hanoi = hanoi.Solution{}

func TestMain(m *testing.M) {
	testkit.SeedRapid()
	m.Run()
}

// walk plays moves through the kit's rules, and returns every state on the way.
func walk(t require.TestingT, start rules.Placement, moves []puzzle.Move) []rules.Placement {
	states := []rules.Placement{start}
	for i, move := range moves {
		if objection := states[i].Objection(move); objection != "" {
			require.Fail(t, objection, "move %d from %s", i+1, start)
		}
		states = append(states, states[i].After(move))
	}
	return states
}

func placement(n int) *rapid.Generator[rules.Placement] {
	return rapid.Map(rapid.SliceOfN(rapid.ByteRange('0', '2'), n, n), func(pegs []byte) rules.Placement { return rules.Placement(pegs) })
}

func TestSolveMatchesTheTroffMacro(t *testing.T) {
	for _, section := range testkit.Sections(t, "testdata/transfers.txt") {
		n, err := strconv.Atoi(section.Title)
		require.NoError(t, err)
		got := judge.Map(s.Solve(n, 0, 1), func(m puzzle.Move) string { return fmt.Sprintf("%d %c %c", m.Disk, 'A'+m.From, 'A'+m.To) })
		assert.Empty(t, cmp.Diff(section.Lines, got), "%d disks", n)
	}
}

func TestTraceMatchesTheSedScript(t *testing.T) {
	for _, section := range testkit.Sections(t, "testdata/traces.txt") {
		got, err := s.Trace(section.Title)
		require.NoError(t, err)
		assert.Empty(t, cmp.Diff(section.Lines, got), section.Title)
	}
}

func TestTraceReportsTheFirstErrorThatApplies(t *testing.T) {
	for position, want := range map[string]error{
		":A:::": puzzle.ErrCharacter, "aa\t": puzzle.ErrCharacter, "": puzzle.ErrFormat, ":aa::": puzzle.ErrFormat, "a::::": puzzle.ErrFormat,
		":ba:a::": puzzle.ErrRepeated, ":ba:::": puzzle.ErrOrder, "::::": nil,
	} {
		_, err := s.Trace(position)
		assert.Equal(t, want, err, "%q", position)
	}
}

func TestMoveCount(t *testing.T) {
	for n := range 13 {
		assert.Len(t, s.Solve(n, 2, 0), int(s.MoveCount(n)))
	}
	assert.Equal(t, uint64(math.MaxUint64), s.MoveCount(64))
}

func TestStateAndEdgeCounts(t *testing.T) {
	for n, edges := range []int{0, 3, 12, 39, 120, 363} { // OEIS A029858
		states, ends := map[string]bool{}, 0
		for _, state := range s.States(n) {
			states[fmt.Sprint(state)] = true
			ends += len(s.Neighbors(state))
		}
		assert.Len(t, states, int(math.Pow(3, float64(n))))
		assert.Equal(t, edges, ends/2)
	}
}

func TestGatherAgainstSearch(t *testing.T) {
	for n, want := range []int{0, 2, 18, 126, 810, 5022, 30618} { // OEIS A060589
		distances, sum := rules.HanoiGraph(n).To(rules.Tower(n, 1)), 0
		for _, start := range rules.HanoiGraph(n).States {
			way := walk(t, start, s.Gather(start.Towers(), 1))
			require.Equal(t, rules.Tower(n, 1), way[len(way)-1])
			require.Len(t, way, distances.From(start)+1)
			sum += len(way) - 1
		}
		assert.Equal(t, want, sum)
	}
}

func TestPathAgainstSearch(t *testing.T) {
	sums := []int{0, 3, 72, 1419, 26580, 487839, 8867088} // OEIS A290004
	for n, want := range sums {
		graph, sum := rules.HanoiGraph(n), 0
		towers := judge.Map(graph.States, rules.Placement.Towers)
		for j, to := range graph.States {
			distances := graph.To(to)
			for i, from := range graph.States[:j] {
				length := len(s.Path(towers[i], towers[j]))
				if length != distances.From(from) {
					require.Equal(t, distances.From(from), length, "%s to %s", from, to)
				}
				sum += length
			}
		}
		assert.Equal(t, want, sum)
	}
}

func TestPairsThatMoveTheLargestDiskTwice(t *testing.T) {
	for n, want := range map[int]int{2: 0, 3: 18, 4: 294, 5: 3372} {
		twice := 0
		for _, from := range rules.HanoiGraph(n).States {
			for _, to := range rules.HanoiGraph(n).States {
				times, largest := map[int]int{}, 0
				for _, move := range s.Path(from.Towers(), to.Towers()) {
					times[move.Disk]++
					largest = max(largest, move.Disk)
				}
				twice += times[largest] / 2
			}
		}
		assert.Equal(t, want, twice, "%d disks", n)
	}
	assert.Len(t, s.Path(puzzle.Towers{{2, 1}, {3}, {}}, puzzle.Towers{{3}, {2, 1}, {}}), 5)
}

func TestPathIsAMetricOnLargeStates(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(0, 12).Draw(t, "n")
		a, b := placement(n).Draw(t, "a"), placement(n).Draw(t, "b")
		way := walk(t, a, s.Path(a.Towers(), b.Towers()))
		require.Equal(t, b, way[len(way)-1])
		require.Len(t, s.Path(b.Towers(), a.Towers()), len(way)-1)
		for _, next := range a.Next() {
			require.InDelta(t, len(way)-1, len(s.Path(next.Towers(), b.Towers())), 1)
		}
	})
}

func TestLegalAndNeighborsFollowTheRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		state := placement(rapid.IntRange(0, 20).Draw(t, "n")).Draw(t, "state")
		require.ElementsMatch(t, judge.Map(state.Next(), func(p rules.Placement) string { return fmt.Sprint(p.Towers()) }),
			judge.Map(s.Neighbors(state.Towers()), func(t puzzle.Towers) string { return fmt.Sprint(t) }))
		for code := range 5 * 5 * 8 {
			move := puzzle.Move{Disk: code/25 - 1, From: puzzle.Peg(code%5 - 1), To: puzzle.Peg(code/5%5 - 1)}
			require.Equal(t, state.Objection(move) == "", s.Legal(state.Towers(), move), "%v", move)
		}
	})
}

func TestCircuitIsHamiltonian(t *testing.T) {
	for n := 1; n <= 7; n++ {
		states := len(rules.HanoiGraph(n).States)
		way := walk(t, rules.Tower(n, 0), s.Circuit(n))
		first, again := judge.FirstRepeat(way)
		assert.Equal(t, []int{0, states, states + 1}, []int{first, again, len(way)})
	}
}
