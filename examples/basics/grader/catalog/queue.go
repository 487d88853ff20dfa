package catalog

import (
	"reflect"

	"basics/tasks"
	"hanoikit/grader"
	"hanoikit/grader/script"
)

var queue = grader.Exercise{Name: "queue", Interface: reflect.TypeFor[tasks.Queue](), Checks: []grader.Check{{
	ID: "queue/Put/first", Points: 1, Rule: "What is put in comes out.",
	Trial: script.Script("Put a\n! fails\nTake\nreturns a"),
}, {
	ID: "queue/Take/order", Points: 5, Rule: "Items come out in the order in which they went in, and at most five fit.",
	Hint:  "Follow the failing calls by hand, and write down the fields after each.",
	Trial: grader.Sequence{Calls: []string{`Put("a")`, `Put("b")`, "Take()"}},
}, {
	ID: "queue/Clear/empties", Points: 2, Rule: "A queue that has been cleared is as good as new.",
	Trial: grader.Sequence{Setup: `Put("a"); Put("b"); Take()`, Calls: []string{`Put("c")`, "Clear()", "Take()"}, Length: 4},
}}}
