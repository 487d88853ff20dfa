// Package picture is the drawing that goes with a failure, as text and as SVG.
package picture

import (
	"cmp"
	"fmt"
	"strings"

	"hanoikit/grader/plain"
)

// A Picture is any text or image, or one of three shapes that it draws itself: disks on
// pegs, coloured squares, or rings on a bar. Those must be legal states, never a raw answer.
type Picture struct {
	Caption string  `json:"caption,omitempty"`
	Art     string  `json:"text,omitempty"`
	Image   string  `json:"svg,omitempty"`
	Pegs    [][]int `json:"pegs,omitempty"`    // disks 1..n, bottom first
	Squares string  `json:"squares,omitempty"` // W, R and B
	Rings   string  `json:"rings,omitempty"`   // 1 for on, 0 for off
	Mark    int     `json:"mark,omitempty"`    // the disk, square or ring to point at, from 1
}

// maxPicture bounds a text or an image, which every failing student's results hold.
const maxPicture = 64 << 10

// OfText pictures anything, as lines of text in a fixed font.
func OfText(text, caption string) Picture {
	return Picture{Art: plain.Cut(plain.Text(strings.Trim(text, "\n")), maxPicture), Caption: plain.Line(caption)}
}

// OfSVG pictures anything as a whole SVG image, for pages, with a text for terminals. An image
// past 64 KiB is left out. Pages show it in an img element, where it can run and load nothing.
func OfSVG(svg, text, caption string) Picture {
	p := OfText(cmp.Or(text, "(a drawing, on your page of feedback)"), caption)
	if len(svg) <= maxPicture {
		p.Image = svg
	}
	return p
}

// widestPegs is the most disks that fit a terminal when drawn to scale.
const widestPegs = 10

// Text draws the picture under its caption, with no new line at the end.
func (p Picture) Text() string {
	var lines []string
	if p.Caption != "" {
		lines = append(lines, p.Caption+":")
	}
	switch {
	case p.Art != "":
		lines = append(lines, strings.Split(plain.Text(p.Art), "\n")...)
	case p.Pegs != nil && p.disks() > widestPegs:
		for peg, disks := range p.Pegs {
			lines = append(lines, fmt.Sprintf("  peg %d: %s", peg, strings.Trim(fmt.Sprint(disks), "[]")))
		}
	case p.Pegs != nil:
		lines = append(lines, p.pegLines(max(p.tallest()+1, 2))...)
	case p.Squares != "":
		lines = append(lines, p.cellLines(strings.Split(p.Squares, ""), "[%s]")...)
	default:
		lines = append(lines, p.ringLines()...)
	}
	for i := range lines {
		lines[i] = strings.TrimRight(lines[i], " ")
	}
	return strings.Join(lines, "\n")
}

// Frame draws pegs at full height and to scale, as one frame of an animation.
func (p Picture) Frame() []string { return p.pegLines(p.disks() + 1) }

func (p Picture) disks() (n int) {
	for _, disks := range p.Pegs {
		n += len(disks)
	}
	return n
}

func (p Picture) tallest() (height int) {
	for _, disks := range p.Pegs {
		height = max(height, len(disks))
	}
	return height
}

func (p Picture) pegLines(height int) []string {
	reach := max(p.disks(), 2)
	lines := make([]string, height+1)
	for peg, disks := range p.Pegs {
		for level := range height {
			disk, fill := 0, "="
			if level < len(disks) {
				disk = disks[level]
			}
			if disk == p.Mark {
				fill = "#"
			}
			gap, half := strings.Repeat(" ", reach-disk), strings.Repeat(fill, disk)
			lines[height-1-level] += "  " + gap + half + "|" + half + gap
		}
		lines[height] += fmt.Sprintf("  %*d%*s", reach+1, peg, reach, "")
	}
	return lines
}

func (p Picture) cellLines(cells []string, form string) []string {
	row, numbers, pointer := "  ", "  ", "  "
	for i, cell := range cells {
		row += fmt.Sprintf(form, cell)
		numbers += fmt.Sprintf("%2d ", i+1)
		if i+1 < p.Mark {
			pointer += "   "
		}
	}
	if p.Mark == 0 {
		return []string{row, numbers}
	}
	return []string{row, numbers, pointer + " ^"}
}

// widestRings is the most rings that fit a terminal with their numbers.
const widestRings = 22

func (p Picture) ringLines() []string {
	if len(p.Rings) > widestRings {
		if p.Mark == 0 {
			return []string{"  " + p.Rings}
		}
		return []string{"  " + p.Rings, fmt.Sprintf("  %*s ring %d", p.Mark, "^", p.Mark)}
	}
	bar := strings.NewReplacer("1", "=O=", "0", "===").Replace(p.Rings)
	below := strings.Split(strings.NewReplacer("1", " ", "0", "O").Replace(p.Rings), "")
	return append([]string{"  " + bar}, p.cellLines(below, " %s ")...)
}
