// Package search explores the graph of any small puzzle by brute force. It is
// how the checks know a shortest way without holding a solver.
package search

// A Graph is the states that can be reached from a start, and the moves between
// them. Moves need not be reversible.
type Graph[S comparable] struct {
	// States are in order of their distance from the start.
	States []S

	index    map[S]int
	arrivals [][]int // for each state, the states with a move to it
}

// Explore builds the graph from start, where next lists the states one move away.
func Explore[S comparable](start S, next func(S) []S) *Graph[S] {
	g := &Graph[S]{States: []S{start}, index: map[S]int{start: 0}, arrivals: [][]int{nil}}
	for from := 0; from < len(g.States); from++ {
		for _, state := range next(g.States[from]) {
			to, known := g.index[state]
			if !known {
				to = len(g.States)
				g.index[state] = to
				g.States, g.arrivals = append(g.States, state), append(g.arrivals, nil)
			}
			g.arrivals[to] = append(g.arrivals[to], from)
		}
	}
	return g
}

// Distances holds, for each state of a graph, the fewest moves to a goal.
type Distances[S comparable] struct {
	index map[S]int
	moves []int
}

// To measures the distance from every state to the nearest of goals.
func (g *Graph[S]) To(goals ...S) Distances[S] {
	d := Distances[S]{index: g.index, moves: make([]int, len(g.States))}
	for i := range d.moves {
		d.moves[i] = -1
	}
	var queue []int
	for _, goal := range goals {
		d.moves[g.index[goal]] = 0
		queue = append(queue, g.index[goal])
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, from := range g.arrivals[queue[0]] {
			if d.moves[from] < 0 {
				d.moves[from] = d.moves[queue[0]] + 1
				queue = append(queue, from)
			}
		}
	}
	return d
}

// From returns the distance from a state to a goal, or -1 if there is no way.
func (d Distances[S]) From(state S) int {
	if i, known := d.index[state]; known {
		return d.moves[i]
	}
	return -1
}

// FirstDetour returns the first step of a walk, from 1, that brings the goal no
// nearer, or 0 if every step does. The walk begins with its starting state.
func (d Distances[S]) FirstDetour(walk []S) int {
	for step := 1; step < len(walk); step++ {
		if d.From(walk[step]) != d.From(walk[step-1])-1 {
			return step
		}
	}
	return 0
}

// Difference returns the first place, from 1, where two states differ, or 0.
func Difference[S ~string](a, b S) int {
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			return i + 1
		}
	}
	return 0
}
