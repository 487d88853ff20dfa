package grader

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hanoikit/grader/wire"
)

// Each answer here has passed before, in another set of answers. Together they must fail.
func TestRememberedAnswersDoNotVouchForAMixture(t *testing.T) {
	judged := 0
	constant := Property[int, int]{
		Inputs: func(*rand.Rand) []int { return []int{1, 2, 3} },
		NewJudge: func() func(int, int, Key) *Fault {
			seen := map[int]bool{}
			return func(_, got int, _ Key) *Fault {
				judged++
				seen[got] = true
				if len(seen) > 1 {
					return Wrong.Faultf("the answers differ.")
				}
				return nil
			}
		},
	}
	exam, err := constant.Prepare(Setting{Method: reflect.Method{Type: reflect.TypeFor[func(int) int]()}, Key: func([]byte) Key { return nil }})
	require.NoError(t, err)
	answering := func(first, rest int64) *Fault {
		return exam(func(calls [][]byte, judge func(int, []byte) *Fault) (fault *Fault) {
			for i := 0; i < len(calls) && fault == nil; i, first = i+1, rest {
				fault = judge(i, wire.AppendInt(nil, first))
			}
			return fault
		})
	}
	require.Nil(t, answering(7, 7))
	require.Nil(t, answering(8, 8))
	judged = 0
	assert.Nil(t, answering(7, 7))
	assert.Zero(t, judged, "a known set of answers is not judged again")
	assert.NotNil(t, answering(7, 8))
}
