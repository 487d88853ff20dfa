package play

import (
	"context"
	"math/rand/v2"
	"slices"

	"hanoikit/grader"
	"hanoikit/grader/board"
	"hanoikit/grader/catalog"
	"hanoikit/grader/literal"
	"hanoikit/grader/plain"
	"hanoikit/grader/result"
	"hanoikit/grader/rules"
	"hanoikit/puzzle"
)

const unanswered = "your code gave no answer here"

// UseOwn replaces the kit's moves by what a student's Neighbors and Click say,
// marking each that breaks the rule.
func (g *Game) UseOwn(ctx context.Context, program *grader.Program, limits grader.Limits) {
	g.Mine = true
	ask := func(p board.Puzzle, method string, trial grader.Trial) {
		check := grader.Check{ID: method + "/play", Trial: trial}
		exercises := slices.DeleteFunc(catalog.Exercises(), func(e grader.Exercise) bool { return e.Name != check.Exercise() })
		exercises[0].Checks = []grader.Check{check}
		switch outcome := grader.New(exercises, grader.Options{Limits: limits}).Grade(ctx, program)[0]; outcome.Status {
		case result.Pass:
		case result.Todo:
			g.Notices[p] = append(g.Notices[p], "Your "+check.Method()+" is not written yet.")
		default:
			g.Notices[p] = append(g.Notices[p], "Your "+check.Method()+" stopped answering. "+outcome.Words())
		}
	}
	ask(board.Hanoi, "hanoi/Neighbors", neighbors(g.Levels[board.Hanoi], func(s string) puzzle.Towers { return rules.Placement(s).Towers() }, towersState))
	ask(board.Hanoing, "hanoing/Neighbors", neighbors(g.Levels[board.Hanoing], fromText[puzzle.Row], asText[puzzle.Row]))
	ask(board.Rings, "rings/Neighbors", neighbors(g.Levels[board.Rings], fromText[puzzle.Rings], asText[puzzle.Rings]))
	ask(board.Clicks, "hanoing/Click", clicks[puzzle.Row](g.Levels[board.Clicks]))
	ask(board.Rings, "rings/Click", clicks[puzzle.Rings](g.Levels[board.Rings]))

	for _, level := range g.Levels[board.Clicks] { // whose moves are its clicks
		for i, node := range level.Nodes {
			level.Nodes[i].Moves = slices.DeleteFunc(slices.Clone(node.Clicks), func(m Move) bool { return m.To == i && m.Flaw == "" || m.Flaw == unanswered })
		}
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
func find(levels []Level, state string) (Level, *Node) {
	level := levels[len(state)-1]
	return level, &level.Nodes[level.board.Index(state)]
}

// own describes the step to a state that a student's code gave.
func (l Level) own(from, to string) Move {
	if l.board.Index(to) < 0 {
		return Move{To: -1, Label: plain.Cut(plain.Line(to), 30), Flaw: "that is not a state of the puzzle"}
	}
	return l.move(from, to)
}

// neighbors returns a trial that judges nothing, and keeps what it is told.
func neighbors[S any](levels []Level, input func(string) S, state func(S) string) grader.Trial {
	var inputs []S
	for _, level := range levels {
		for i, node := range level.Nodes {
			inputs, level.Nodes[i].Moves = append(inputs, input(node.State)), []Move{}
		}
	}
	return grader.Property[S, []S]{Inputs: func(*rand.Rand) []S { return inputs }, Judge: func(in S, got []S, _ grader.Key) *grader.Fault {
		const mostShown = 12
		level, node := find(levels, state(in))
		legal := level.board.Nodes[level.board.Index(node.State)].Next
		node.Moves = []Move{}
		for _, next := range got[:min(len(got), mostShown)] {
			m := level.own(node.State, state(next))
			if m.Flaw == "" && !slices.Contains(legal, m.To) {
				m.Flaw = "your Neighbors lists it, but the rule does not allow it"
			}
			node.Moves = append(node.Moves, m)
		}
		for _, to := range legal {
			if !slices.ContainsFunc(node.Moves, func(m Move) bool { return m.To == to }) {
				m := level.move(node.State, level.Nodes[to].State)
				m.To, m.Flaw = -1, "the rule allows it, but your Neighbors leaves it out"
				node.Moves = append(node.Moves, m)
			}
		}
		return nil
	}}
}

type click[S ~string] struct {
	State S
	Place int
}

// clicks is to Click what neighbors is to Neighbors.
func clicks[S ~string](levels []Level) grader.Trial {
	var inputs []click[S]
	for _, level := range levels {
		for _, node := range level.Nodes {
			for i := range node.Clicks {
				inputs, node.Clicks[i] = append(inputs, click[S]{S(node.State), i + 1}), Move{To: -1, Flaw: unanswered}
			}
		}
	}
	return grader.Property[click[S], S]{Inputs: func(*rand.Rand) []click[S] { return inputs }, Judge: func(in click[S], got S, _ grader.Key) *grader.Fault {
		level, node := find(levels, string(in.State))
		m := level.own(node.State, string(got))
		if want := level.click(node.State, in.Place); string(got) != want {
			m.Flaw = "your Click gives " + m.Label + ", but the rule gives " + want
		}
		node.Clicks[in.Place-1] = m
		return nil
	}}
}
