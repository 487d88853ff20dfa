package main

import (
	"io/fs"
	"path"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hanoikit"
	"hanoikit/grader"
	"hanoikit/grader/catalog"
	"hanoikit/grader/course"
	"hanoikit/grader/literal"
	"hanoikit/grader/result"
	"hanoikit/grader/script"
	"hanoikit/grader/source"
	"hanoikit/internal/author/handout"
	"hanoikit/internal/testkit"
)

var (
	fence   = regexp.MustCompile("(?ms)^```(.*?)\n(.*?)^```$")
	example = regexp.MustCompile(`^(\w+)\((.*)\) = (.*)$`)
	link    = regexp.MustCompile(`\]\(([^):#]+)[)#]`)
)

// runExample turns "Method(arguments) = answer" into a script, for the model solution.
func runExample(t *testing.T, exercise grader.Exercise, line string) {
	match := example.FindStringSubmatch(line)
	require.NotNil(t, match, "%q is not an example", line)
	method, ok := exercise.Interface.MethodByName(match[1])
	require.True(t, ok, line)
	words := func(text string, of reflect.Type) (quoted string) {
		value, err := literal.Parse(text, of)
		require.NoError(t, err, line)
		for _, item := range literal.Items(value) {
			quoted += " '" + literal.Format(item) + "'"
		}
		return quoted
	}
	parameters, results := grader.Signature(method)
	var fields []reflect.StructField
	for i, parameter := range parameters {
		fields = append(fields, reflect.StructField{Name: string(rune('A' + i)), Type: parameter})
	}
	text := match[1] + words("{"+match[2]+"}", reflect.StructOf(fields)) + "\n"
	switch {
	case strings.HasPrefix(match[3], "Err"):
		text += "fails " + match[3]
	case match[1] == "Neighbors" || match[1] == "States":
		text += "members" + words(match[3], results[0])
	case results[0].Kind() == reflect.Slice:
		text += "returns" + words(match[3], results[0])
	default:
		text += "returns '" + match[3] + "'"
	}
	exercise.Checks = []grader.Check{{ID: exercise.Name + "/" + match[1] + "/example", Trial: script.Script(text)}}
	outcome := grader.New([]grader.Exercise{exercise}, grader.Options{}).Grade(t.Context(), testkit.Model())[0]
	assert.Equal(t, result.Pass, outcome.Status, "%s: %s", line, outcome.Message)
}

func TestEveryExampleIsTrue(t *testing.T) {
	exercises := map[string]grader.Exercise{}
	for _, exercise := range catalog.Exercises() {
		exercises["text "+exercise.Name] = exercise
		examples := regexp.MustCompile(`(?m)^//\t(\w+\(.*)$`).FindAllStringSubmatch(string(testkit.Stubs(t)[source.Path(exercise.Name, exercise.Name+".go")]), -1)
		assert.GreaterOrEqual(t, len(examples), len(exercise.Tasks), "each task of %s shows an example", exercise.Name)
		for _, line := range examples {
			runExample(t, exercise, line[1])
		}
	}
	files, err := handout.Pages(hanoikit.Source)
	require.NoError(t, err)
	for name, page := range files {
		for _, block := range fence.FindAllStringSubmatch(string(page), -1) {
			if block[1] == "sh" {
				continue
			}
			require.Contains(t, exercises, block[1], "%s: a block of examples names its exercise", name)
			for line := range strings.Lines(strings.ReplaceAll(block[2], "\n    ", " ")) {
				runExample(t, exercises[block[1]], strings.TrimSpace(line))
			}
		}
		for _, target := range link.FindAllStringSubmatch(string(page), -1) {
			_, err := fs.Stat(hanoikit.Source, path.Join("handouts", target[1]))
			assert.NoError(t, err, name)
		}
	}
}

func TestTablesFollowTheCourse(t *testing.T) {
	c, err := course.LoadFrom(testkit.Write(t, source.Files{course.FileName: []byte("off = ['hanoing']\n[points]\n'rings/Start/all-on' = 9")}))
	require.NoError(t, err)
	files, err := handout.Pages(hanoikit.Source)
	require.NoError(t, err)
	require.NoError(t, handout.Fill(files, c))
	assert.Contains(t, string(files["handouts/rings.md"]), "| **Start** | `all-on` | 64 | 9 |")
	assert.Contains(t, string(files["handouts/hanoing.md"]), "not part of this course")
}
