package rings_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"hanoikit/grader/judge"
	"hanoikit/grader/rules"
	"hanoikit/internal/testkit"
	"hanoikit/puzzle"
	"hanoikit/reference/rings"
)

var s puzzle.ChineseRings = rings.Solution{}

func TestMain(m *testing.M) {
	testkit.SeedRapid()
	m.Run()
}

func TestPublishedSequences(t *testing.T) {
	counts := judge.Map([]int{1, 2, 3, 4, 5, 6, 7}, s.MoveCount)
	assert.Empty(t, cmp.Diff([]uint64{1, 2, 5, 10, 21, 42, 85}, counts), "OEIS A000975")
	distances := judge.Map([]puzzle.Rings{"000", "100", "010", "110", "001", "101", "011", "111"}, s.Distance)
	assert.Empty(t, cmp.Diff([]uint64{0, 1, 3, 2, 7, 6, 4, 5}, distances), "OEIS A006068")
}

func TestAgainstSearch(t *testing.T) {
	for n := 1; n <= 9; n++ {
		graph := rules.RingsGraph(n)
		require.ElementsMatch(t, graph.States, s.States(n))
		distances, seen := graph.To(rules.AllOff(n)), map[int]bool{}
		for _, start := range graph.States {
			moves, state := s.Solve(start), start
			for _, ring := range moves {
				if objection := rules.RingObjection(state, ring); objection != "" {
					require.Fail(t, objection, "solving %s", start)
				}
				state = rules.ClickRing(state, ring)
			}
			require.Equal(t, rules.AllOff(n), state)
			require.Len(t, moves, distances.From(start))
			require.EqualValues(t, len(moves), s.Distance(start))
			seen[len(moves)] = true
		}
		assert.Len(t, seen, 1<<n, "one state at each distance makes the graph one path")
	}
}

func TestEachMoveChangesTheDistanceByOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		state := puzzle.Rings(rapid.StringMatching(`0{0,32}[01]{1,32}`).Draw(t, "state"))
		require.ElementsMatch(t, rules.NextRings(state), s.Neighbors(state))
		for ring := -1; ring <= len(state)+1; ring++ {
			require.Equal(t, rules.ClickRing(state, ring), s.Click(state, ring))
		}
		for _, next := range s.Neighbors(state) {
			require.EqualValues(t, 1, max(s.Distance(state), s.Distance(next))-min(s.Distance(state), s.Distance(next)))
		}
	})
}
