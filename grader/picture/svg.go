package picture

import (
	"fmt"
	"html"
	"strings"
)

// Ink is a grey that can be read on white and on black.
const Ink = "#7d8590"

// Accent marks what a picture points at.
const Accent = "#e8590c"

// Fills are the colours of Hanoing's squares, and of the letters on them.
var Fills = map[rune][2]string{'W': {"#ffffff", "#1f2328"}, 'R': {"#cf222e", "#ffffff"}, 'B': {"#0969da", "#ffffff"}}

const (
	diskHeight = 16
	diskStep   = 9 // of width, on each side
	cell       = 34
	label      = 20 // the height of a line of text
)

// A Drawing is SVG elements that fill a box from the origin.
type Drawing struct {
	Width, Height int
	Elements      string
}

// SVG returns the drawing as a whole image, with a title for those who cannot see it.
func (d Drawing) SVG(title string) string {
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" role="img" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" `+
		`font-family="system-ui, sans-serif" font-size="13" text-anchor="middle"><title>%s</title>`+"\n%s</svg>\n",
		d.Width, d.Height, html.EscapeString(title), d.Elements)
}

// Label returns a piece of text centred on x.
func Label(x, y int, fill, text string) string {
	return fmt.Sprintf(`<text x="%d" y="%d" fill="%s">%s</text>`+"\n", x, y, fill, html.EscapeString(text))
}

// Draw draws the picture, without its caption.
func (p Picture) Draw() Drawing {
	switch {
	case p.Pegs != nil:
		return p.drawPegs()
	case p.Squares != "":
		return p.drawCells(p.Squares, cell, func(x int, colour rune) string {
			return fmt.Sprintf(`<rect x="%d" y="2" width="30" height="30" rx="4" fill="%s" stroke="%s"/>`, x-15, Fills[colour][0], Ink) +
				Label(x, 22, Fills[colour][1], string(colour))
		})
	default:
		drawing := p.drawCells(p.Rings, 2*cell-8, func(x int, ring rune) string {
			y := map[rune]int{'1': 16, '0': 44}[ring]
			return fmt.Sprintf(`<circle cx="%d" cy="%d" r="12" fill="none" stroke="#bf8700" stroke-width="4"/>`, x, y)
		})
		drawing.Elements = fmt.Sprintf(`<path d="M0 16H%d" stroke="%s" stroke-width="4"/>`, drawing.Width, Ink) + drawing.Elements
		return drawing
	}
}

func (p Picture) drawCells(cells string, height int, draw func(x int, cell rune) string) Drawing {
	var elements strings.Builder
	for i, c := range cells {
		x, fill, number := i*cell+cell/2, Ink, fmt.Sprint(i+1)
		if i+1 == p.Mark {
			fill, number = Accent, "▲"+number
		}
		elements.WriteString(draw(x, c) + Label(x, height+14, fill, number))
	}
	return Drawing{len(cells) * cell, height + label, elements.String()}
}

func (p Picture) drawPegs() Drawing {
	n := max(p.disks(), 2)
	width, floor := 2*diskStep*(n+1)+8, (n+1)*diskHeight-6
	var elements strings.Builder
	for peg, disks := range p.Pegs {
		x := peg*width + width/2
		fmt.Fprintf(&elements, `<path d="M%d 2V%dM%d %[2]dh%[4]d" stroke="%s" stroke-width="3"/>`, x, floor+1, x-width/2+3, width-6, Ink)
		elements.WriteString(Label(x, floor+17, Ink, fmt.Sprint(peg)))
		for level, disk := range disks {
			half, y, fill, name := diskStep*disk+5, floor-(level+1)*diskHeight, "#0b7285", fmt.Sprint(disk)
			if disk == p.Mark {
				fill, name = Accent, "▸"+name
			}
			fmt.Fprintf(&elements, `<rect x="%d" y="%d" width="%d" height="%d" rx="6" fill="%s"/>`, x-half, y, 2*half, diskHeight-1, fill)
			elements.WriteString(Label(x, y+12, "#ffffff", name))
		}
	}
	return Drawing{len(p.Pegs) * width, floor + label + 2, elements.String()}
}
