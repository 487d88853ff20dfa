package play

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hanoikit/grader"
	"hanoikit/grader/board"
	"hanoikit/grader/judge"
	"hanoikit/grader/literal"
	"hanoikit/grader/plain"
	"hanoikit/grader/rules"
	"hanoikit/puzzle"
)

const unasked = "your code was not asked about this"

// A Flaw is one wrong or missing move of a student's.
type Flaw struct {
	Method string `json:"method"`
	Size   int    `json:"size"`
	Node   int    `json:"node"`
	Text   string `json:"text"`
}

// UseOwn replaces the kit's moves by what a student's Neighbors and Click say,
// marking each that breaks the rule.
func (g *Game) UseOwn(ctx context.Context, program *grader.Program, limits grader.Limits) {
	g.Mine, g.Flaws = true, map[board.Puzzle][]Flaw{}
	for _, own := range []struct {
		puzzle board.Puzzle
		method string
		survey func(asker) runner
	}{
		{board.Hanoi, "hanoi/Neighbors", neighbors(func(s string) puzzle.Towers { return rules.Placement(s).Towers() }, towersState)},
		{board.Hanoing, "hanoing/Neighbors", neighbors(fromText[puzzle.Row], asText[puzzle.Row])},
		{board.Clicks, "hanoing/Click", clicks[puzzle.Row]},
		{board.Rings, "rings/Click", clicks[puzzle.Rings]},
		{board.Rings, "rings/Neighbors", neighbors(fromText[puzzle.Rings], asText[puzzle.Rings])},
	} {
		a := asker{g, own.puzzle, strings.Replace(own.method, "/", ".", 1)}
		before := len(g.Flaws[a.puzzle])
		notice := own.survey(a)(ctx, program, limits, own.method)
		if count := len(g.Flaws[a.puzzle]) - before; count > 0 {
			g.Notices[a.puzzle] = append(g.Notices[a.puzzle], fmt.Sprintf("Your %s has %s.", a.method, plain.Count(count, "wrong or missing move")))
		} else if notice == "" {
			notice = "Your " + a.method + " has no wrong or missing move."
		}
		if notice != "" {
			g.Notices[a.puzzle] = append(g.Notices[a.puzzle], notice)
		}
	}
	for _, level := range g.Levels[board.Clicks] { // whose moves are its clicks
		for i, node := range level.Nodes {
			level.Nodes[i].Moves = slices.DeleteFunc(slices.Clone(node.Clicks), func(m Move) bool { return m.To == i && m.Flaw == "" || m.Flaw == unasked })
		}
	}
}

// Account lists the student's wrong and missing moves, at most so many of each method's, and then counts them.
func (g *Game) Account(most int) string {
	var list, counts strings.Builder
	listed := map[string]int{}
	for _, p := range board.Puzzles {
		for _, flaw := range g.Flaws[p] {
			if listed[flaw.Method]++; listed[flaw.Method] <= most {
				list.WriteString("  " + flaw.Text + "\n")
			} else if listed[flaw.Method] == most+1 {
				list.WriteString("  ... The page has the rest, and so has this list if you send it to a file.\n")
			}
		}
		for _, notice := range g.Notices[p] {
			counts.WriteString(notice + "\n")
		}
	}
	return list.String() + counts.String()
}

// An asker asks one method about every state of one puzzle.
type asker struct {
	game   *Game
	puzzle board.Puzzle
	method string
}

type runner func(ctx context.Context, program *grader.Program, limits grader.Limits, method string) (notice string)

// note records a move's flaw, if it has one. args are those of the call that gave it.
func (a asker) note(state, args string, m Move) {
	if level, _ := a.find(state); m.Flaw != "" {
		a.game.Flaws[a.puzzle] = append(a.game.Flaws[a.puzzle], Flaw{a.method, len(state), level.board.Index(state), a.method + "(" + args + "): " + m.Flaw})
	}
}

func fromText[S ~string](state string) S { return S(state) }
func asText[S ~string](state S) string   { return string(state) }

func towersState(t puzzle.Towers) string {
	if placement, flaw := rules.Place(t, rules.Disks(t)); flaw == "" {
		return string(placement)
	}
	return literal.Of(t)
}

// find returns the level and the node of one of the inputs.
func (a asker) find(state string) (Level, *Node) {
	level := a.game.Levels[a.puzzle][len(state)-1]
	return level, &level.Nodes[level.board.Index(state)]
}

// own describes the step to a state that a student's code gave.
func (l Level) own(from, to string) Move {
	if l.board.Index(to) < 0 {
		label := plain.Cut(strconv.Quote(to), 30)
		return Move{To: -1, Label: label, Flaw: label + " is not a state of the puzzle"}
	}
	return l.move(from, to)
}

// neighbors replaces each node's moves, given how to write a state as the method takes it, and back.
func neighbors[S any](input func(string) S, state func(S) string) func(asker) runner {
	return func(a asker) runner {
		s := &survey[S, []S]{heard: func(in S, got *[]S) {
			level, node := a.find(state(in))
			node.Moves = []Move{{To: -1, Label: "no answer", Flaw: "your Neighbors panics or gives no answer"}}
			if got != nil {
				node.Moves = level.ownMoves(node.State, judge.Map(*got, state))
			}
			for _, m := range node.Moves {
				a.note(node.State, literal.Of(in), m)
			}
		}}
		for _, level := range a.game.Levels[a.puzzle] {
			for i, node := range level.Nodes {
				s.inputs, level.Nodes[i].Moves = append(s.inputs, input(node.State)), []Move{}
			}
		}
		return s.run
	}
}

// ownMoves describes the states that a student's Neighbors gave, and those that it left out.
func (l Level) ownMoves(from string, got []string) []Move {
	const mostShown = 40
	legal, moves := l.board.Nodes[l.board.Index(from)].Next, []Move{}
	for i, next := range got[:min(len(got), mostShown)] {
		m := l.own(from, next)
		if m.Flaw == "" && !slices.Contains(legal, m.To) {
			m.Flaw = "your Neighbors lists " + l.spell(next) + ", but the rule does not allow it"
		} else if m.Flaw == "" && slices.Contains(got[:i], next) {
			m.Flaw = "your Neighbors lists " + l.spell(next) + " twice"
		}
		moves = append(moves, m)
	}
	for _, to := range legal {
		if next := l.Nodes[to].State; !slices.Contains(got, next) {
			m := l.move(from, next)
			m.To, m.Missed, m.Flaw = -1, &to, "the rule allows "+l.spell(next)+", but your Neighbors leaves it out"
			moves = append(moves, m)
		}
	}
	return moves
}

// spell writes a state as the student's code has it.
func (l Level) spell(state string) string {
	if l.board.Puzzle == board.Hanoi {
		return literal.Of(rules.Placement(state).Towers())
	}
	return state
}

type click[S ~string] struct {
	State S
	Place int
}

// clicks is to Click what neighbors is to Neighbors.
func clicks[S ~string](a asker) runner {
	s := &survey[click[S], S]{heard: func(in click[S], got *S) {
		level, node := a.find(string(in.State))
		want, m := level.click(node.State, in.Place), Move{To: -1, Label: "no answer"}
		if got != nil {
			m = level.own(node.State, string(*got))
		}
		if missed := level.board.Index(want); m.To != missed {
			m.Missed, m.Flaw = &missed, "your Click gives "+m.Label+", but the rule gives "+want
		}
		node.Clicks[in.Place-1] = m
		a.note(node.State, fmt.Sprintf("%q, %d", in.State, in.Place), m)
	}}
	for _, level := range a.game.Levels[a.puzzle] {
		for _, node := range level.Nodes {
			for i := range node.Clicks {
				s.inputs, node.Clicks[i] = append(s.inputs, click[S]{S(node.State), i + 1}), Move{To: -1, Flaw: unasked}
			}
		}
	}
	return s.run
}
