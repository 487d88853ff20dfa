package planted_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hanoikit/grader"
	"hanoikit/grader/build"
	"hanoikit/grader/catalog"
	"hanoikit/grader/course"
	"hanoikit/grader/report"
	"hanoikit/grader/result"
	"hanoikit/internal/testkit"
	"hanoikit/reference/planted"
)

func TestEachMistakeFailsExactlyItsChecks(t *testing.T) {
	t.Parallel()
	for _, exercise := range catalog.Names() {
		testMistakesIn(t, exercise)
	}
}

func testMistakesIn(t *testing.T, exercise string) {
	builder, seeded := testkit.Builder(t, build.Target{}, exercise), testkit.Grader(1, exercise)
	others := map[string]*grader.Grader{
		"another seed":      testkit.Grader(2026, exercise),
		"the public inputs": grader.New(testkit.Exercises(exercise), grader.Options{Limits: grader.DefaultLimits}),
	}
	for _, mistake := range planted.Mistakes() {
		if mistake.Exercise != exercise {
			continue
		}
		t.Run(mistake.Name, func(t *testing.T) {
			t.Parallel()
			built, err := builder.Build(t.Context(), planted.Plant(testkit.Reference(t), mistake))
			require.NoError(t, err)
			require.Empty(t, built.Program.Unbuilt, "the mistake must compile")

			checks := seeded.Grade(t.Context(), built.Program)
			ids, lost := testkit.Lost(t, checks)
			feedback := report.Text(result.Of("", checks, nil), false)
			require.Equal(t, mistake.Fails, ids, feedback)
			for _, words := range mistake.Says {
				assert.Contains(t, report.Details(lost[0]), words)
			}
			assert.Less(t, strings.Count(feedback, "\n"), 50, feedback)

			for name, other := range others {
				session := other.Begin(built.Program)
				for _, check := range grader.Checks(other.Exercises) {
					if check.Method() == lost[0].Method {
						failed := session.Run(t.Context(), check).Status == result.Fail
						assert.Equal(t, slices.Contains(ids, check.ID), failed, "%s under %s", check.ID, name)
					}
				}
				session.Close()
			}
		})
	}
}

func TestMistakesCoverEveryMethodTwiceAndEveryCheck(t *testing.T) {
	perMethod, failed := map[string]int{}, map[string]bool{}
	for _, mistake := range planted.Mistakes() {
		perMethod[mistake.Exercise+"."+mistake.Method]++
		for _, id := range mistake.Fails {
			failed[id] = true
		}
	}
	for _, check := range grader.Checks(catalog.Exercises()) {
		if slices.Contains(testkit.Added(), check.Exercise()) {
			continue
		}
		assert.GreaterOrEqual(t, perMethod[check.Method()], 2, "mistakes planted in %s", check.Method())
		assert.True(t, failed[check.ID], "no planted mistake fails %s", check.ID)
	}
}

func TestKnownScores(t *testing.T) {
	t.Parallel()
	builder, g := testkit.Builder(t, build.Target{}), testkit.Grader(7)

	t.Run("right solutions get full marks", func(t *testing.T) {
		for _, right := range planted.Rights(testkit.Reference(t)) {
			checks, notes := builder.Grade(t.Context(), g, right.Files)
			submission := result.Of("", checks, notes)
			assert.True(t, submission.Perfect(), report.Text(submission, false))
		}
	})
	t.Run("the stubs are all to do", func(t *testing.T) {
		checks, _ := builder.Grade(t.Context(), g, testkit.Stubs(t))
		score, most := result.Tally(checks)
		assert.Equal(t, [2]int{0, course.Default().Points()}, [2]int{score, most})
		for _, check := range checks {
			assert.Equal(t, result.Todo, check.Status, check.ID)
		}
	})
	t.Run("search loses every large check and no other", func(t *testing.T) {
		checks, _ := builder.Grade(t.Context(), g, planted.Searcher(testkit.Reference(t)))
		for _, check := range checks {
			outgrown := strings.HasSuffix(check.ID, "/large") && !slices.Contains(testkit.Added(), check.Exercise())
			assert.Equal(t, !outgrown, check.Status == result.Pass, "%s: %s", check.ID, check.Message)
		}
	})
}
