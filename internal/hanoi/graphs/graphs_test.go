package graphs

import (
	"encoding/xml"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEveryEdgeIsOneUnitLongAndCounted(t *testing.T) {
	for name, edges := range map[string]int{"hanoi": 120, "hanoing": 120, "clicks": 81 + 2*39, "rings": 15} {
		g, err := New(name, 4)
		require.NoError(t, err)
		assert.Len(t, g.edges(), edges, name)
		places := map[[2]float64]bool{}
		for _, e := range g.edges() {
			a, b := g.Nodes[e.from], g.Nodes[e.to]
			assert.InDelta(t, 1, math.Hypot(a.X-b.X, a.Y-b.Y), 0.01, name)
			places[[2]float64{a.X, a.Y}], places[[2]float64{b.X, b.Y}] = true, true
		}
		assert.Len(t, places, len(g.Nodes))
		assert.NoError(t, xml.Unmarshal([]byte(g.SVG()), new(struct{})))
	}
}

func TestMarks(t *testing.T) {
	g, err := New("hanoi", 3)
	require.NoError(t, err)
	require.NoError(t, g.MarkPath(":bc:a::", ":a:bc::"))
	assert.Equal(t, 5, strings.Count(g.dot(), "penwidth"))
	require.NoError(t, g.MarkCircuit())
	assert.Equal(t, 27, strings.Count(g.dot(), "penwidth"))

	g, err = New("clicks", 4)
	require.NoError(t, err)
	require.NoError(t, g.MarkPath("", ""))
	assert.Len(t, g.document().Marked, 1+10)
	assert.ErrorContains(t, g.MarkPath("WRB", ""), "not a state of this graph")
	_, err = New("hanoi", MaxTriangle+1)
	assert.ErrorContains(t, err, "sizes 1 to 7")
}
