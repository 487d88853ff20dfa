package catalog_test

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"hanoikit/grader"
	"hanoikit/grader/catalog"
	"hanoikit/grader/literal"
	"hanoikit/grader/script"
	"hanoikit/grader/wire"
	"hanoikit/internal/testkit"
)

func TestMain(m *testing.M) {
	testkit.SeedRapid()
	m.Run()
}

func TestTheCourseIsWorthWhatItPromises(t *testing.T) {
	points, large, scripts := map[string]int{}, 0, map[string]int{}
	for _, check := range grader.Checks(catalog.Exercises()) {
		if slices.Contains(testkit.Added(), check.Exercise()) {
			continue
		}
		points[check.Exercise()] += check.Points
		if check.Large() {
			large += check.Points
		}
		if _, ok := check.Trial.(script.Script); ok {
			scripts[check.Exercise()]++
		}
	}
	assert.Equal(t, map[string]int{"hanoi": 45, "hanoing": 30, "rings": 25}, points)
	assert.Equal(t, 15, large)
	assert.Len(t, scripts, 3, "every exercise has a script")
}

// size counts the disks, squares or rings of a call's first argument.
func size(v reflect.Value) int {
	switch v.Kind() {
	case reflect.Int:
		return int(v.Int())
	case reflect.Array:
		return v.Index(0).Len() + v.Index(1).Len() + v.Index(2).Len()
	default:
		return len([]rune(strings.NewReplacer(":", "", " ", "").Replace(v.String())))
	}
}

// eachProperty hands visit the calls and the judge of every property.
func eachProperty(t *testing.T, visit func(grader.Task, grader.Check, reflect.Method, [][]byte, func(int, []byte) *grader.Fault)) {
	for _, exercise := range catalog.Exercises() {
		for _, task := range exercise.Tasks {
			for _, check := range exercise.Checks {
				if _, isScript := check.Trial.(script.Script); isScript || check.Task() != task.Name {
					continue
				}
				method, _ := exercise.Interface.MethodByName(task.Name)
				exam, err := check.Trial.Prepare(grader.Setting{Method: method, Rand: grader.Fixed("test"),
					Key: func([]byte) grader.Key { return func(count uint64) bool { return count == 3 } }})
				require.NoError(t, err)
				exam(func(calls [][]byte, judge func(int, []byte) *grader.Fault) *grader.Fault {
					visit(task, check, method, calls, judge)
					return nil
				})
			}
		}
	}
}

func TestInputsKeepToTheStatedSizes(t *testing.T) {
	reached := map[string]int{}
	eachProperty(t, func(task grader.Task, check grader.Check, method reflect.Method, calls [][]byte, _ func(int, []byte) *grader.Fault) {
		if slices.Contains(testkit.Added(), check.Exercise()) { // only its author knows what a size is
			return
		}
		parameters, _ := grader.Signature(method)
		limit := task.Small
		if check.Large() {
			limit = task.Largest
		}
		for _, call := range calls {
			args, err := grader.Decode(call, parameters)
			require.NoError(t, err)
			if n := size(args[0]); n > limit {
				require.Fail(t, "too large", "%s tries %s", check.ID, literal.List(args))
			} else if n == task.Largest {
				reached[check.Method()]++
			}
		}
	})
	for _, check := range grader.Checks(catalog.Exercises()) {
		assert.True(t, reached[check.Method()] > 0 || slices.Contains(testkit.Added(), check.Exercise()), "%s is never tried at its largest size", check.Method())
	}
}

// scramble sets v to something that a wrong solution might return.
func scramble(t *rapid.T, v reflect.Value) {
	switch v.Kind() {
	case reflect.Bool:
		v.SetBool(rapid.Bool().Draw(t, "bool"))
	case reflect.Int:
		v.SetInt(rapid.SampledFrom([]int64{0, 1, 2, 1, 2, 3, -1, 99, math.MaxInt64, math.MinInt64}).Draw(t, "int"))
	case reflect.Uint64:
		v.SetUint(rapid.Uint64().Draw(t, "count"))
	case reflect.String:
		v.SetString(rapid.StringMatching(`[WRB]{0,3}|[01]{0,3}|:[ab ]?:[ab ]?:[ab ]?:|.{0,3}`).Draw(t, "string"))
	case reflect.Slice:
		n := rapid.IntRange(0, 4).Draw(t, "length")
		v.Set(reflect.MakeSlice(v.Type(), n, n))
		fallthrough
	case reflect.Array, reflect.Struct:
		for _, item := range literal.Items(v) {
			scramble(t, item)
		}
	}
}

// A judge that panicked would turn a wrong answer into a fault of ours.
func TestJudgesBearAnyAnswer(t *testing.T) {
	eachProperty(t, func(_ grader.Task, check grader.Check, method reflect.Method, calls [][]byte, judge func(int, []byte) *grader.Fault) {
		_, results := grader.Signature(method)
		faults := 0
		rapid.Check(t, func(t *rapid.T) {
			var answer []byte
			for _, result := range results {
				value := reflect.New(result).Elem()
				scramble(t, value)
				answer = wire.Append(answer, value)
			}
			for _, call := range []int{0, min(rapid.IntRange(0, 40).Draw(t, "early"), len(calls)-1), rapid.IntRange(0, len(calls)-1).Draw(t, "any")} {
				if fault := judge(call, answer); fault != nil {
					faults++
					require.NotEmpty(t, fault.Message)
					require.True(t, fault.Picture == nil || fault.Picture.Text() != "")
				}
			}
		})
		assert.Positive(t, faults, "%s accepts anything", check.ID)
	})
}

func TestNoHintNeedsALaterTask(t *testing.T) {
	for _, exercise := range catalog.Exercises() {
		for i, task := range exercise.Tasks {
			for _, later := range exercise.Tasks[i+1:] {
				assert.NotRegexp(t, `[a-z,] `+later.Name+`\b`, strings.Join(task.Hints, "\n"), task.Name)
			}
		}
	}
}
