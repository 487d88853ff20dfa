// Package play makes the page on which the puzzles are played. The page knows no
// rules: every move that it offers is data from here.
package play

import (
	"bytes"
	_ "embed"
	"fmt"
	"html/template"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/pkg/browser"

	"hanoikit/grader/board"
	"hanoikit/grader/rules"
	"hanoikit/puzzle"
)

var (
	//go:embed page.html
	page string
	//go:embed page.css
	style string
	//go:embed page.js
	script string
)

// largest is the greatest size of each puzzle on the page.
var largest = map[board.Puzzle]int{board.Hanoi: 6, board.Hanoing: 6, board.Clicks: 6, board.Rings: 8}

// A Game is all that the page knows.
type Game struct {
	Mine    bool                      `json:"mine"`
	Solved  bool                      `json:"solved"` // whether nodes have a Best
	Notices map[board.Puzzle][]string `json:"notices"`
	Levels  map[board.Puzzle][]Level  `json:"levels"` // by size, from 1
	Flaws   map[board.Puzzle][]Flaw   `json:"flaws"`
	Reasons []string                  `json:"reasons"` // why moves are refused, each once
}

// A Level is one puzzle at one size.
type Level struct {
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
	Nodes  []Node  `json:"nodes"`

	board *board.Board
}

// A Node is one state, and what can be done in it.
type Node struct {
	State  string         `json:"state"`
	X      float64        `json:"x"`
	Y      float64        `json:"y"`
	Goal   bool           `json:"goal,omitempty"`
	Towers *puzzle.Towers `json:"towers,omitempty"`
	Moves  []Move         `json:"moves"`
	// Clicks are what a click on each square or ring does, where there is a Click.
	Clicks []Move `json:"clicks,omitempty"`
	// Refusals index the game's Reasons: for each square or ring, or for each pair of pegs.
	Refusals []int `json:"refusals"`
	Best     int   `json:"best"` // the next node of a shortest solution
}

// A Move leads to a node, or to -1 if a student's code gives no state at all.
type Move struct {
	To    int          `json:"to"`
	Place int          `json:"place,omitempty"` // the disk, square or ring, from 1
	Pegs  []puzzle.Peg `json:"pegs,omitempty"`  // from and to
	Label string       `json:"label,omitempty"`
	Flaw  string       `json:"flaw,omitempty"` // how it breaks the rule
	// Missed is the node to which the rule leads, and the student's code does not.
	Missed *int `json:"missed,omitempty"`
}

// New returns the puzzles under the kit's rules.
func New() *Game {
	g := &Game{Notices: map[board.Puzzle][]string{}, Levels: map[board.Puzzle][]Level{}}
	for _, p := range board.Puzzles {
		for n := 1; n <= largest[p]; n++ {
			b := board.Of(p, n)
			level := Level{Width: b.Width, Height: b.Height, board: b}
			for _, node := range b.Nodes {
				shown := level.node(node)
				for _, reason := range refusals(p, node.State) {
					if !slices.Contains(g.Reasons, reason) {
						g.Reasons = append(g.Reasons, reason)
					}
					shown.Refusals = append(shown.Refusals, slices.Index(g.Reasons, reason))
				}
				level.Nodes = append(level.Nodes, shown)
			}
			g.Levels[p] = append(g.Levels[p], level)
		}
	}
	return g
}

func (l Level) node(at board.Node) Node {
	node := Node{State: at.State, X: at.X, Y: at.Y, Goal: at.Goal}
	for _, to := range at.Next {
		node.Moves = append(node.Moves, l.move(at.State, l.board.Nodes[to].State))
	}
	if l.board.Puzzle != board.Rings {
		placement := rules.Placement(at.State)
		if l.board.Puzzle != board.Hanoi {
			placement = board.Placement(puzzle.Row(at.State))
		}
		towers := placement.Towers()
		node.Towers = &towers
	}
	for place := 1; place <= len(at.State) && (l.board.Puzzle == board.Clicks || l.board.Puzzle == board.Rings); place++ {
		node.Clicks = append(node.Clicks, Move{To: l.board.Index(l.click(at.State, place))})
	}
	return node
}

// refusals says what would be wrong with each thing that can be tried in a state, or "" if nothing.
func refusals(p board.Puzzle, state string) (reasons []string) {
	if p == board.Hanoi {
		for from := range puzzle.Peg(3) {
			for to := range puzzle.Peg(3) {
				top := strings.IndexByte(state, byte('0'+from)) + 1
				if objection := rules.Placement(state).Objection(puzzle.Move{Disk: top, From: from, To: to}); top == 0 {
					reasons = append(reasons, fmt.Sprintf("peg %d has no disk", from))
				} else if objection == "" {
					reasons = append(reasons, "")
				} else {
					reasons = append(reasons, "that "+objection)
				}
			}
		}
		return reasons
	}
	for place := 1; place <= len(state); place++ {
		switch left := state[:place-1]; {
		case p == board.Rings:
			reasons = append(reasons, rules.RingObjection(puzzle.Rings(state), place))
		case rules.ClickRow(puzzle.Row(state), place) != puzzle.Row(state):
			reasons = append(reasons, "")
		case strings.Contains(left, state[place-1:place]):
			reasons = append(reasons, fmt.Sprintf("square %d may not change while its colour is to its left too", place))
		default:
			reasons = append(reasons, fmt.Sprintf("square %d may not change while both other colours are to its left", place))
		}
	}
	return reasons
}

func (l Level) click(state string, place int) string {
	if l.board.Puzzle == board.Rings {
		return string(rules.ClickRing(puzzle.Rings(state), place))
	}
	return string(rules.ClickRow(puzzle.Row(state), place))
}

// move describes the step between two states of the level.
func (l Level) move(from, to string) Move {
	m := Move{To: l.board.Index(to), Place: rules.Difference(from, to), Label: to}
	if l.board.Puzzle == board.Hanoi && m.Place > 0 {
		m.Pegs = []puzzle.Peg{rules.Placement(from).Peg(m.Place), rules.Placement(to).Peg(m.Place)}
		m.Label = fmt.Sprintf("disk %d to peg %d", m.Place, m.Pegs[1])
	}
	return m
}

// Solve lets the page show solutions. next returns the state after the first move
// of one, and is not asked about a goal.
func (g *Game) Solve(next func(p board.Puzzle, state string) string) {
	g.Solved = true
	for p, levels := range g.Levels {
		for _, level := range levels {
			for i, node := range level.Nodes {
				if !node.Goal {
					level.Nodes[i].Best = level.board.Index(next(p, node.State))
				}
			}
		}
	}
}

// HTML returns the page, which needs nothing else.
func (g *Game) HTML() ([]byte, error) {
	var out bytes.Buffer
	err := template.Must(template.New("").Parse(page)).Execute(&out, struct {
		Style  template.CSS
		Script template.JS
		Game   *Game
	}{template.CSS(style), template.JS(script), g})
	return out.Bytes(), err
}

// Show writes the page to a file, tries to open it in a browser if asked to, and
// returns what to tell the user.
func (g *Game) Show(file string, open bool) (string, error) {
	html, err := g.HTML()
	if err != nil {
		return "", err
	}
	if file, err = filepath.Abs(file); err != nil {
		return "", err
	}
	if err := os.WriteFile(file, html, 0o644); err != nil {
		return "", err
	}
	// With no desktop, a browser would take over the terminal.
	hasDesktop := runtime.GOOS == "darwin" || runtime.GOOS == "windows" || os.Getenv("DISPLAY")+os.Getenv("WAYLAND_DISPLAY") != ""
	if open && hasDesktop && browser.OpenFile(file) == nil {
		return "Opened " + file + " in your browser.\n", nil
	}
	return "Wrote " + file + ". Open it in a browser.\n", nil
}
