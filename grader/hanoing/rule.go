package hanoing

import (
	"fmt"

	"hanoikit/grader"
	"hanoikit/grader/judge"
	"hanoikit/grader/literal"
	"hanoikit/grader/picture"
	"hanoikit/grader/plain"
	"hanoikit/grader/rules"
	"hanoikit/puzzle"
)

const hintFromOne = "Squares are numbered from 1: square 1 is r[0]."

func quoted(r puzzle.Row) string { return plain.Cut(literal.Of(r), 60) }

func judgeNeighbors(r puzzle.Row, got []puzzle.Row, _ grader.Key) *grader.Fault {
	var square int
	fault := judge.Set[puzzle.Row]{Want: rules.NextRows(r), Name: quoted, Objection: func(next puzzle.Row) (objection string) {
		objection, square = rules.RowObjection(r, next)
		return objection
	}}.Judge(got)
	if clicked := (judge.Set[puzzle.Row]{Want: rules.ClickedRows(r), Name: quoted, Objection: quoted}); clicked.Judge(got) == nil {
		fault.Hinting("These are the rows one click away. Under the abstract rule, square 1 may take either other colour.")
	}
	return fault.Showing(picture.OfRow(r, square, "the row given"))
}

type click struct {
	R      puzzle.Row
	Square int
}

func judgeClick(in click, got puzzle.Row, _ grader.Key) *grader.Fault {
	want := rules.ClickRow(in.R, in.Square)
	if got == want {
		return nil
	}
	objection, changed := rules.RowObjection(in.R, got)
	var why string
	switch {
	case changed == in.Square && objection != "":
		why = "it " + objection
	case want == in.R:
		why = fmt.Sprintf("the abstract rule allows square %d no other colour", in.Square)
	default:
		why = fmt.Sprintf("the next colour that square %d is allowed is %c", in.Square, want[in.Square-1])
	}
	fault := grader.Wrong.Faultf("the answer is %s, not %s: %s.", quoted(got), quoted(want), why)
	if in.Square == 1 && objection == "" && changed == 1 {
		fault.Hinting("Square 1 turns one way only: W to R, R to B, B to W.")
	}
	if got == rules.ClickRow(in.R, in.Square+1) && (got != in.R || in.Square == 1) {
		fault.Hinting(hintFromOne)
	}
	return fault.Showing(picture.OfRow(in.R, in.Square, "before the click"))
}
