package graphs

import (
	"fmt"
	"math"
	"strings"

	"hanoikit/grader/picture"
)

const (
	// A graph of at most this many states has their names in place of dots.
	maxLabelled = 81
	charWidth   = 8.0
	lineHeight  = 20.0
	plainWidth  = 900.0
)

// SVG draws the graph, in a grey that reads on light and on dark.
func (g *Graph) SVG() string {
	labelled := len(g.Nodes) <= maxLabelled
	scale := max(min(plainWidth/g.Width, 40), 8)
	halfWidth, halfHeight := scale/6, scale/6 // of a node
	if labelled {
		halfWidth, halfHeight = (charWidth*float64(len(g.Name(0)))+10)/2, lineHeight/2
		scale = 2*halfWidth + 36
	}
	at := func(node int) (x, y float64) {
		return g.Nodes[node].X*scale + halfWidth + 4, g.Nodes[node].Y*scale + halfHeight + 4
	}
	var out strings.Builder
	for _, e := range g.edges() {
		x1, y1 := at(e.from)
		x2, y2 := at(e.to)
		length := math.Hypot(x2-x1, y2-y1)
		dx, dy := (x2-x1)/length, (y2-y1)/length
		if labelled || g.directed() { // stop at the nodes' edges
			gap := min(halfWidth/math.Abs(dx), halfHeight/math.Abs(dy))
			x1, y1, x2, y2 = x1+dx*gap, y1+dy*gap, x2-dx*gap, y2-dy*gap
		}
		colour, width := picture.Ink, 1.2
		if e.marked {
			colour, width = picture.Accent, 3.5
		}
		path := fmt.Sprintf("M%.1f %.1fL%.1f %.1f", x1, y1, x2, y2)
		if head := min(scale/4, 8); g.directed() {
			path += fmt.Sprintf("m%.1f %.1fL%.1f %.1fl%.1f %.1f", head*(dy/2-dx), head*(-dx/2-dy), x2, y2, head*(-dy/2-dx), head*(dx/2-dy))
		}
		fmt.Fprintf(&out, `<path d="%s" fill="none" stroke="%s" stroke-width="%v"/>`+"\n", path, colour, width)
	}
	for i := range g.Nodes {
		x, y := at(i)
		if !labelled {
			fmt.Fprintf(&out, `<circle cx="%.1f" cy="%.1f" r="%.1f" fill="%s"><title>%s</title></circle>`+"\n", x, y, halfWidth, picture.Ink, g.Name(i))
			continue
		}
		fmt.Fprintf(&out, `<rect x="%.1f" y="%.1f" width="%v" height="%v" rx="6" fill="#f6f8fa" stroke="%s"/>`, x-halfWidth, y-halfHeight, 2*halfWidth, 2*halfHeight, picture.Ink)
		fmt.Fprintf(&out, `<text x="%.1f" y="%.1f" fill="#1f2328" font-family="monospace">%s</text>`+"\n", x, y+4.5, g.Name(i))
	}
	drawing := picture.Drawing{Width: int(g.Width*scale + 2*halfWidth + 9), Height: int(g.Height*scale + 2*halfHeight + 9), Elements: out.String()}
	return drawing.SVG(fmt.Sprintf("The graph of %s at size %d", g.Puzzle, g.Size))
}
