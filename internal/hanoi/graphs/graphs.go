// Package graphs writes the graph of a puzzle as SVG, DOT or JSON.
package graphs

import (
	"fmt"
	"slices"
	"strings"

	"hanoikit/grader/board"
	"hanoikit/grader/rules"
	"hanoikit/grader/search"
	"hanoikit/reference/hanoi"
)

// The largest graphs drawn: a few thousand states.
const (
	MaxTriangle = 7
	MaxRings    = 11
)

// A Graph is a board, with a walk marked on it if Marked is not empty.
type Graph struct {
	*board.Board
	Marked []int
}

// New returns the graph of a puzzle at a size.
func New(name string, n int) (*Graph, error) {
	p, limit := board.Puzzle(name), MaxTriangle
	if p == board.Rings {
		limit = MaxRings
	}
	if !slices.Contains(board.Puzzles, p) {
		return nil, fmt.Errorf("there is no puzzle %q: choose hanoi, hanoing, clicks or rings", name)
	}
	if n < 1 || n > limit {
		return nil, fmt.Errorf("the graph of %s can be drawn for sizes 1 to %d, not %d", name, limit, n)
	}
	return &Graph{Board: board.Of(p, n)}, nil
}

// Name returns a node's state as people write it: for Hanoi, in the notation of 1984.
func (g *Graph) Name(node int) string {
	if g.Puzzle != board.Hanoi {
		return g.Nodes[node].State
	}
	return rules.Position{Placement: rules.Placement(g.Nodes[node].State), Letters: rules.FirstLetters(g.Size)}.Compact()
}

func (g *Graph) find(name string) (int, error) {
	for node := range g.Nodes {
		if g.Name(node) == strings.ReplaceAll(name, " ", "") {
			return node, nil
		}
	}
	return 0, fmt.Errorf("%q is not a state of this graph; one that is: %s", name, g.Name(len(g.Nodes)/2))
}

// MarkPath marks a shortest way. By default it leads to the nearest goal, from
// where the puzzle starts, or for Hanoing from the hardest row.
func (g *Graph) MarkPath(from, to string) (err error) {
	var goals []int
	for i, node := range g.Nodes {
		if node.Goal {
			goals = append(goals, i)
		}
	}
	if to != "" {
		goals = goals[:1]
		if goals[0], err = g.find(to); err != nil {
			return err
		}
	}
	explored := search.Explore(0, func(node int) []int { return g.Nodes[node].Next })
	distances, at := explored.To(goals...), 0
	if from != "" {
		if at, err = g.find(from); err != nil {
			return err
		}
	} else if g.Nodes[0].Goal {
		at = slices.MaxFunc(explored.States, func(a, b int) int { return distances.From(a) - distances.From(b) })
	}
	for g.Marked = []int{at}; distances.From(at) > 0; g.Marked = append(g.Marked, at) {
		at = slices.MinFunc(g.Nodes[at].Next, func(a, b int) int { return distances.From(a) - distances.From(b) })
	}
	return nil
}

// MarkCircuit marks the model solution's Hamiltonian circuit.
func (g *Graph) MarkCircuit() error {
	if g.Puzzle != board.Hanoi {
		return fmt.Errorf("--circuit is for hanoi, not %s", g.Puzzle)
	}
	at := rules.Tower(g.Size, 0)
	g.Marked = []int{g.Index(string(at))}
	for _, move := range (hanoi.Solution{}).Circuit(g.Size) {
		at = at.After(move)
		g.Marked = append(g.Marked, g.Index(string(at)))
	}
	return nil
}

type edge struct {
	from, to int
	marked   bool
}

// edges lists each edge once: in a directed graph, once for each direction.
func (g *Graph) edges() []edge {
	marked := map[[2]int]bool{}
	for i := 1; i < len(g.Marked); i++ {
		marked[[2]int{g.Marked[i-1], g.Marked[i]}] = true
	}
	var all []edge
	for from, node := range g.Nodes {
		for _, to := range node.Next {
			if g.directed() || from < to {
				all = append(all, edge{from, to, marked[[2]int{from, to}] || !g.directed() && marked[[2]int{to, from}]})
			}
		}
	}
	return all
}

func (g *Graph) directed() bool { return g.Puzzle == board.Clicks }
