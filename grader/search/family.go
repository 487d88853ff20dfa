package search

import "sync"

// BySize returns a function that builds the graph of each size once, and is safe
// for concurrent use.
func BySize[S comparable](start func(n int) S, next func(S) []S) func(n int) *Graph[S] {
	var (
		mu     sync.Mutex
		graphs = map[int]*Graph[S]{}
	)
	return func(n int) *Graph[S] {
		mu.Lock()
		defer mu.Unlock()
		if graphs[n] == nil {
			graphs[n] = Explore(start(n), next)
		}
		return graphs[n]
	}
}
