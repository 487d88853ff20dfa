package hanoing

import (
	"fmt"
	"reflect"
	"strings"

	"hanoikit/grader/picture"
	"hanoikit/grader/rules"
	"hanoikit/puzzle"
)

// drawCall pictures the row that a call starts from, and then each that its answer has or leads to.
func drawCall(args, results []reflect.Value) (pictures []picture.Picture) {
	add := func(r puzzle.Row, mark int, caption string) {
		if r != "" && strings.Trim(string(r), rules.Colours) == "" {
			pictures = append(pictures, picture.OfRow(r, mark, caption))
		}
	}
	row, _ := args[0].Interface().(puzzle.Row)
	add(row, 0, "at the start")
	switch answer := results[0].Interface().(type) {
	case puzzle.Row:
		add(answer, 0, "the answer")
	case []puzzle.Row:
		for i, r := range answer {
			add(r, 0, fmt.Sprint("row ", i+1))
		}
	case []int:
		for i, square := range answer {
			row = rules.ClickRow(row, square)
			add(row, square, fmt.Sprint("after click ", i+1))
		}
	case puzzle.Towers:
		if _, flaw := rules.Place(answer, rules.Disks(answer)); flaw == "" {
			pictures = append(pictures, picture.OfTowers(answer, 0, "the answer"))
		}
	}
	return pictures
}
