package main

import (
	"fmt"
	"strings"

	"hanoikit/grader/picture"
	"hanoikit/grader/rules"
	"hanoikit/grader/source"
	"hanoikit/internal/hanoi/graphs"
	"hanoikit/puzzle"
	"hanoikit/reference/hanoi"
	"hanoikit/reference/rings"
)

const (
	gap           = 30
	captionHeight = 22
)

// figures draws each figure from the rules or the model solutions.
func figures() (source.Files, error) {
	position, err := rules.ReadPosition(":ce:b:ax:")
	if err != nil {
		return nil, err
	}
	files := source.Files{}
	for name, svg := range map[string]string{
		"two-disks": grid("Two disks carried from peg 0 to peg 1", 2, carried()),
		"state":     grid("Three disks on two pegs", 1, []picture.Picture{pegs("020", 0, "{{3,1},{},{2}}")}),
		"position":  grid("A position of five disks", 1, []picture.Picture{pegs(position.Placement, 0, ":ce:b:ax:, where a is 5, b is 4, c is 3, e is 2 and x is 1")}),
		"changes":   grid("The row RRWB and its three neighbours", 4, changes("RRWB")),
		"rings":     grid("Three rings taken off in five moves", 6, ringsOff("111")),
	} {
		files["handouts/figures/"+name+".svg"] = []byte(svg)
	}
	for name, size := range map[string]int{"hanoi": 2, "clicks": 1} {
		g, err := graphs.New(name, size)
		if err != nil {
			return nil, err
		}
		files["handouts/figures/graph-"+name+".svg"] = []byte(g.SVG())
	}
	return files, nil
}

func pegs(p rules.Placement, mark int, caption string) picture.Picture {
	return picture.OfTowers(p.Towers(), mark, caption)
}

func carried() []picture.Picture {
	at := rules.Tower(2, 0)
	pictures := []picture.Picture{pegs(at, 0, "at the start")}
	for _, m := range (hanoi.Solution{}).Solve(2, 0, 1) {
		at = at.After(m)
		pictures = append(pictures, pegs(at, m.Disk, fmt.Sprintf("after {%d,%d,%d}", m.Disk, m.From, m.To)))
	}
	return pictures
}

func changes(row puzzle.Row) []picture.Picture {
	pictures := []picture.Picture{picture.OfRow(row, 0, "from this row")}
	caption := "to this"
	for _, next := range rules.NextRows(row) {
		pictures = append(pictures, picture.OfRow(next, rules.Difference(row, next), caption))
		caption = "or this"
	}
	return pictures
}

func ringsOff(state puzzle.Rings) []picture.Picture {
	pictures := []picture.Picture{picture.OfRings(state, 0, string(state))}
	for _, ring := range (rings.Solution{}).Solve(state) {
		state = rules.ClickRing(state, ring)
		pictures = append(pictures, picture.OfRings(state, ring, string(state)))
	}
	return pictures
}

// grid sets pictures of one size side by side, each under its caption.
func grid(title string, columns int, pictures []picture.Picture) string {
	var elements strings.Builder
	first := pictures[0].Draw()
	width, height := first.Width+gap, first.Height+captionHeight+gap/2
	for i, p := range pictures {
		fmt.Fprintf(&elements, `<g transform="translate(%d %d)">`+"\n%s%s</g>\n", i%columns*width, i/columns*height+captionHeight,
			picture.Label(first.Width/2, -7, picture.Ink, p.Caption), p.Draw().Elements)
	}
	return picture.Drawing{Width: columns*width - gap, Height: (len(pictures)+columns-1)/columns*height - gap/2, Elements: elements.String()}.SVG(title)
}
