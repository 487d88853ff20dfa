package rings

import (
	"fmt"
	"reflect"
	"strings"

	"hanoikit/grader/picture"
	"hanoikit/grader/rules"
	"hanoikit/puzzle"
)

// drawCall pictures the state that a call starts from, and then each that its answer has or leads to.
func drawCall(args, results []reflect.Value) (pictures []picture.Picture) {
	add := func(r puzzle.Rings, mark int, caption string) {
		if r != "" && strings.Trim(string(r), "01") == "" {
			pictures = append(pictures, picture.OfRings(r, mark, caption))
		}
	}
	state, _ := args[0].Interface().(puzzle.Rings)
	add(state, 0, "at the start")
	switch answer := results[0].Interface().(type) {
	case puzzle.Rings:
		add(answer, 0, "the answer")
	case []puzzle.Rings:
		for i, r := range answer {
			add(r, 0, fmt.Sprint("state ", i+1))
		}
	case []int:
		for i, ring := range answer {
			if objection := rules.RingObjection(state, ring); objection != "" {
				return append(pictures, picture.OfText(objection, fmt.Sprint("move ", i+1, " is illegal")))
			}
			state = rules.ClickRing(state, ring)
			add(state, ring, fmt.Sprint("after move ", i+1))
		}
	}
	return pictures
}
