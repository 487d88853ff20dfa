package catalog_test

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hanoikit/grader"
	"hanoikit/grader/catalog"
	"hanoikit/grader/result"
	"hanoikit/grader/rules"
	"hanoikit/internal/testkit"
	"hanoikit/puzzle"
)

// A call is the arguments of one call.
type call []reflect.Value

func arg[T any](c call, i int) T { return c[i].Interface().(T) }

func sizeZero(c call) bool  { return size(c[0]) == 0 }
func oneColour(c call) bool { return rules.IsSolved(arg[puzzle.Row](c, 0)) }
func allOff(c call) bool    { return !strings.Contains(c[0].String(), "1") }
func nowhere(c call) bool   { return arg[int](c, 1) < 1 || arg[int](c, 1) > c[0].Len() }

func badPosition(c call) bool {
	_, err := rules.ReadPosition(c[0].String())
	return err != nil
}

func solvedPosition(c call) bool {
	towers := strings.Split(strings.ReplaceAll(c[0].String(), " ", ""), ":")
	return !badPosition(c) && towers[1]+towers[3] == ""
}

// edgeCases names the one check that asks each edge case.
var edgeCases = []struct {
	check, name string
	is          func(call) bool
}{
	{"hanoi/MoveCount/recurrence", "no disks", sizeZero},
	{"hanoi/Solve/handout", "no disks", sizeZero},
	{"hanoi/Solve/handout", "from equals to", func(c call) bool { return c[1].Equal(c[2]) }},
	{"hanoi/Legal/any-integers", "no disks", sizeZero},
	{"hanoi/Legal/any-integers", "no such disk or peg", func(c call) bool {
		m := arg[puzzle.Move](c, 1)
		return m.Disk < 1 || m.Disk > size(c[0]) || !rules.IsPeg(m.From) || !rules.IsPeg(m.To)
	}},
	{"hanoi/Legal/rules", "from equals to", func(c call) bool { m := arg[puzzle.Move](c, 1); return m.From == m.To }},
	{"hanoi/Neighbors/edge-count", "no disks", sizeZero},
	{"hanoi/States/state-count", "no disks", sizeZero},
	{"hanoi/Path/shortest", "no disks", sizeZero},
	{"hanoi/Path/shortest", "already home", func(c call) bool {
		from, to := arg[puzzle.Towers](c, 0), arg[puzzle.Towers](c, 1)
		return slices.EqualFunc(from[:], to[:], slices.Equal)
	}},
	{"hanoi/Gather/shortest", "no disks", sizeZero},
	{"hanoi/Gather/shortest", "already home", func(c call) bool {
		return len(arg[puzzle.Towers](c, 0)[arg[puzzle.Peg](c, 1)]) == size(c[0])
	}},
	{"hanoi/Trace/notation-1984", "no disks", func(c call) bool { return !badPosition(c) && sizeZero(c) }},
	{"hanoi/Trace/notation-1984", "already solved", solvedPosition},
	{"hanoi/Trace/errors", "a bad position", badPosition},
	{"hanoing/Neighbors/handout", "one colour", oneColour},
	{"hanoing/Click/handout", "one colour", oneColour},
	{"hanoing/Click/handout", "no such square", nowhere},
	{"hanoing/ToTowers/isomorphism", "one colour", oneColour},
	{"hanoing/Solve/shortest", "one colour", oneColour},
	{"hanoing/SolveClicks/shortest", "one colour", oneColour},
	{"rings/Click/handout", "all off", allOff},
	{"rings/Click/handout", "no such ring", nowhere},
	{"rings/Neighbors/legal", "all off", allOff},
	{"rings/Solve/shortest", "all off", allOff},
	{"rings/Distance/shortest", "all off", allOff},
}

// A recorder is a trial that notes the calls that it asks for.
type recorder struct {
	trial grader.Trial
	calls []call
}

func (r *recorder) Prepare(s grader.Setting) (grader.Exam, error) {
	parameters, _ := grader.Signature(s.Method)
	exam, err := r.trial.Prepare(s)
	return func(ask grader.Ask) *grader.Fault {
		return exam(func(calls [][]byte, judge func(int, []byte) *grader.Fault) *grader.Fault {
			for _, encoded := range calls {
				args, err := grader.Decode(encoded, parameters)
				if err != nil {
					return grader.Ours.Faultf("%v", err)
				}
				r.calls = append(r.calls, args)
			}
			return ask(calls, judge)
		})
	}, err
}

// record runs every check on the model solutions, which take a script to its end.
func record(t *testing.T, options grader.Options) map[string]*recorder {
	recorders, exercises := map[string]*recorder{}, catalog.Exercises()
	for i := range exercises {
		checks := slices.Clone(exercises[i].Checks)
		for j, check := range checks {
			recorders[check.ID] = &recorder{trial: check.Trial}
			checks[j].Trial = recorders[check.ID]
		}
		exercises[i].Checks = checks
	}
	for _, check := range grader.New(exercises, options).Grade(t.Context(), testkit.Model()) {
		require.Equal(t, result.Pass, check.Status, "%s: %s", check.ID, check.Message)
	}
	return recorders
}

func TestEachEdgeCaseIsAskedByOneCheck(t *testing.T) {
	for name, options := range map[string]grader.Options{
		"the public inputs": {},
		"seed 1":            testkit.Seeded(grader.Limits{}, 1),
		"seed 2026":         testkit.Seeded(grader.Limits{}, 2026),
	} {
		t.Run(name, func(t *testing.T) {
			recorders := record(t, options)
			for _, edge := range edgeCases {
				owner := grader.Check{ID: edge.check}
				var askers []string
				for _, id := range slices.Sorted(maps.Keys(recorders)) {
					if (grader.Check{ID: id}).Method() == owner.Method() && slices.ContainsFunc(recorders[id].calls, edge.is) {
						askers = append(askers, id)
					}
				}
				assert.Equal(t, []string{owner.ID}, askers, edge.name)
				assert.False(t, owner.Large(), owner.ID)
			}
		})
	}
}
