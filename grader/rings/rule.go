package rings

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

const (
	hintWrongEnd = "The rings are counted from the wrong end: ring 1, which may always move, is r[0], the leftmost character."
	hintFromOne  = "Rings are numbered from 1, not from 0: ring 1 is r[0]."
)

func quoted(r puzzle.Rings) string { return plain.Cut(literal.Of(r), 80) }

func mirrored(r puzzle.Rings) puzzle.Rings { return puzzle.Rings(judge.Backwards([]byte(r))) }

func judgeStart(n int, got puzzle.Rings, _ grader.Key) *grader.Fault {
	if got != rules.AllOn(n) {
		return grader.Wrong.Faultf("the answer is %s, not %s.", quoted(got), quoted(rules.AllOn(n)))
	}
	return nil
}

type click struct {
	R    puzzle.Rings
	Ring int
}

func judgeClick(in click, got puzzle.Rings, _ grader.Key) *grader.Fault {
	want := rules.ClickRing(in.R, in.Ring)
	if got == want {
		return nil
	}
	why := rules.RingObjection(in.R, in.Ring)
	if why == "" {
		why = fmt.Sprintf("ring %d may move", in.Ring)
	}
	fault := grader.Wrong.Faultf("the answer is %s, not %s: %s.", quoted(got), quoted(want), why)
	fromTheRight := func(ring int) puzzle.Rings { return mirrored(rules.ClickRing(mirrored(in.R), ring)) }
	// Counting from the wrong end shows at once. On a longer row the likeness is chance.
	if len(in.R) > 1 && len(in.R) <= 3 && (got == fromTheRight(in.Ring) || got == fromTheRight(len(in.R)+1-in.Ring)) {
		fault.Hinting(hintWrongEnd)
	}
	if len(in.R) == 1 && got == rules.ClickRing(in.R, in.Ring+1) {
		fault.Hinting(hintFromOne)
	}
	return fault.Showing(picture.OfRings(in.R, in.Ring, "before the click"))
}

func neighborsOf(r puzzle.Rings) judge.Set[puzzle.Rings] {
	return judge.Set[puzzle.Rings]{Want: rules.NextRings(r), Name: quoted, Objection: func(next puzzle.Rings) string {
		ring, objection := rules.OneChange(r, next, "01", "ring")
		if objection != "" {
			return objection
		}
		return "breaks the rule, as " + rules.RingObjection(r, ring)
	}}
}

func judgeNeighbors(r puzzle.Rings, got []puzzle.Rings, _ grader.Key) *grader.Fault {
	fault := neighborsOf(r).Judge(got)
	if fault != nil && neighborsOf(mirrored(r)).Judge(judge.Map(got, mirrored)) == nil {
		fault.Hinting(hintWrongEnd)
	}
	return fault.Showing(picture.OfRings(r, 0, "the state given"))
}

func judgeStates(n int, got []puzzle.Rings, _ grader.Key) *grader.Fault {
	return judge.Set[puzzle.Rings]{Want: rules.RingsGraph(n).States, Name: quoted, Objection: func(puzzle.Rings) string {
		return "is not " + plain.Count(n, "character") + ", each 0 or 1"
	}}.Judge(got)
}
