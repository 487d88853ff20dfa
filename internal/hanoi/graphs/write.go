package graphs

import (
	"fmt"
	"io"
	"strings"

	"hanoikit/grader/board"
	"hanoikit/grader/report"
)

// Write writes the graph in a format: svg, dot or json.
func (g *Graph) Write(w io.Writer, format string) (err error) {
	switch format {
	case "svg":
		_, err = io.WriteString(w, g.SVG())
	case "dot":
		_, err = io.WriteString(w, g.dot())
	case "json":
		err = report.WriteJSON(w, g.document())
	default:
		err = fmt.Errorf("there is no format %q: choose svg, dot or json", format)
	}
	return err
}

func (g *Graph) dot() string {
	kind, arrow := "graph", "--"
	if g.directed() {
		kind, arrow = "digraph", "->"
	}
	var out strings.Builder
	fmt.Fprintf(&out, "%s %s {\n\tlayout=neato\n\tnode [shape=plaintext]\n", kind, g.Puzzle)
	for i, node := range g.Nodes {
		fmt.Fprintf(&out, "\t%q [pos=\"%.2f,%.2f!\"]\n", g.Name(i), 1.5*node.X, 1.5*(g.Height-node.Y))
	}
	for _, e := range g.edges() {
		style := ""
		if e.marked {
			style = " [penwidth=4 color=darkorange]"
		}
		fmt.Fprintf(&out, "\t%q %s %q%s\n", g.Name(e.from), arrow, g.Name(e.to), style)
	}
	return out.String() + "}\n"
}

type document struct {
	Puzzle   board.Puzzle `json:"puzzle"`
	Size     int          `json:"size"`
	Directed bool         `json:"directed"`
	Nodes    []jsonNode   `json:"nodes"`
	Edges    [][2]string  `json:"edges"`
	Marked   []string     `json:"marked,omitempty"`
}

type jsonNode struct {
	ID   string  `json:"id"`
	X    float64 `json:"x"`
	Y    float64 `json:"y"`
	Goal bool    `json:"goal"`
}

func (g *Graph) document() document {
	d := document{Puzzle: g.Puzzle, Size: g.Size, Directed: g.directed()}
	for _, node := range g.Marked {
		d.Marked = append(d.Marked, g.Name(node))
	}
	for _, e := range g.edges() {
		d.Edges = append(d.Edges, [2]string{g.Name(e.from), g.Name(e.to)})
	}
	for i, node := range g.Nodes {
		d.Nodes = append(d.Nodes, jsonNode{g.Name(i), node.X, node.Y, node.Goal})
	}
	return d
}
