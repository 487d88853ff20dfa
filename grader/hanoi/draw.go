package hanoi

import (
	"fmt"
	"reflect"

	"hanoikit/grader/picture"
	"hanoikit/grader/rules"
	"hanoikit/puzzle"
)

// drawCall pictures the state that a call starts from, and then each that its answer has or leads to.
func drawCall(args, results []reflect.Value) (pictures []picture.Picture) {
	const mostDisks = 20
	var state rules.Placement
	switch first := args[0].Interface().(type) {
	case puzzle.Towers:
		state, _ = rules.Place(first, rules.Disks(first))
	case int:
		from := puzzle.Peg(0)
		if len(args) > 1 {
			from = puzzle.Peg(args[1].Int())
		}
		if _, moves := results[0].Interface().([]puzzle.Move); moves && first >= 0 && first <= mostDisks && rules.IsPeg(from) {
			state = rules.Tower(first, from)
		}
	}
	if state != "" {
		pictures = append(pictures, picture.OfTowers(state.Towers(), 0, "at the start"))
	}
	switch answer := results[0].Interface().(type) {
	case []puzzle.Towers:
		for i, t := range answer {
			if _, flaw := rules.Place(t, rules.Disks(t)); flaw != "" {
				pictures = append(pictures, picture.OfText(flaw, fmt.Sprint("state ", i+1)))
			} else {
				pictures = append(pictures, picture.OfTowers(t, 0, fmt.Sprint("state ", i+1)))
			}
		}
	case []puzzle.Move:
		for i, move := range answer {
			if objection := state.Objection(move); objection != "" {
				return append(pictures, picture.OfText("it "+objection, fmt.Sprint("move ", i+1, " is illegal")))
			}
			state = state.After(move)
			pictures = append(pictures, picture.OfTowers(state.Towers(), move.Disk, fmt.Sprint("after move ", i+1)))
		}
	}
	return pictures
}
