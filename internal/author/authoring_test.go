package author

import (
	"archive/zip"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hanoikit/grader/source"
	"hanoikit/internal/testkit"
	"hanoikit/internal/testkit/cli"
)

// inCourse returns a go command that heeds a course's go.work.
func inCourse(dir string, args ...string) *exec.Cmd {
	cmd := cli.Command(dir, "go", args...)
	cmd.Env = append(cmd.Env, "GOWORK=")
	return cmd
}

// assertLacks looks for a pattern in the names and the contents of some files.
func assertLacks(t *testing.T, files fs.FS, pattern string, roots ...string) {
	for _, root := range roots {
		require.NoError(t, fs.WalkDir(files, root, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			data, err := fs.ReadFile(files, name)
			assert.Empty(t, regexp.MustCompile(pattern).FindString(name+"\n"+string(data)), name)
			return err
		}))
	}
}

// The guide's own files are added to a new course. Its grade is then installed, and used
// with the course deleted.
func TestTheAuthoringGuide(t *testing.T) {
	t.Parallel()
	guide, home := testkit.Read(t, "../../docs/authoring.md"), t.TempDir()
	course, grade := filepath.Join(home, "cs101"), filepath.Join(home, "grade.exe")
	cli.Output(t, cli.Command(home, "grade", "new", "cs101"))
	added := source.Files{"grader/catalog/catalog.go": []byte(strings.Replace(testkit.Read(t, course, "grader/catalog/catalog.go"), "stack,", "stack, shapes,", 1))}
	for _, file := range regexp.MustCompile("(?ms)^`([\\w./]+)`\n\n```\\w+\n(.*?)^```$").FindAllStringSubmatch(guide, -1) {
		added[file[1]] = []byte(file[2])
	}
	require.Len(t, added, 1+3)
	require.NoError(t, added.Write(course))
	cli.Output(t, inCourse(course, "generate", "./..."))
	cli.Output(t, inCourse(course, "test", "./..."))

	// Only the engine is refreshed.
	require.NoError(t, source.Files{".engine/grader/old.go": []byte("broken")}.Write(course))
	cli.Output(t, cli.Command(home, "grade", "new", "--update", "cs101"))
	assert.Equal(t, string(added["tasks/shapes.go"]), testkit.Read(t, course, "tasks/shapes.go"))
	assertLacks(t, os.DirFS(course), `grader/old.go|released\.go\n|^\.engine/(puzzle|reference|grader/rules)`, ".engine")
	cli.Output(t, inCourse(course, "build", "-o", grade, "./cmd/grade"))
	assert.Contains(t, cli.Output(t, cli.Command(course, grade, "check", "reference")), "Score: 14/14")
	assert.Regexp(t, `mutants compile: \d+ lose points, 2 survive`, cli.Output(t, cli.Command(course, grade, "mutate", "stack.")))
	work := source.Files{"exercises/shapes/shapes.go": added["reference/shapes/shapes.go"], "exercises/stack/stack.go": []byte(testkit.Read(t, course, "reference/stack/stack.go"))}
	require.NoError(t, os.RemoveAll(course))

	script := regexp.MustCompile("(?ms)^```sh\n(# two.*?)^```\n\n```toml\n(.*?)^```").FindStringSubmatch(guide)
	require.NoError(t, testkit.With(testkit.Under("class/sample", work),
		source.Files{"two.txtar": []byte(script[1]), "course.toml": []byte(script[2] + "[[script]]\nid = 'stack/Push/two'\nfile = 'two.txtar'\npoints = 0\n[points]\n'words/Reverse/empty' = 2\n")}).Write(home))
	assert.Regexp(t, `sample +0 +7 +4 +11 `, cli.Output(t, cli.Command(home, grade, "class")))

	cli.Output(t, cli.Command(home, grade, "init", "starter"))
	starter := filepath.Join(home, "starter")
	assertLacks(t, os.DirFS(starter), `(?i)hanoi|puzzle|Reverse/empty`, "README.md", "handouts", "exercises", "course.toml")
	assertLacks(t, os.DirFS(starter), `Reverse/empty|^reference|^.engine/internal`, ".")
	untouched := cli.Failure(t, cli.Command(starter, "go", "test", "./exercises/..."))
	assert.NotRegexp(t, `(?i)hanoi|panics|TODO`, untouched)
	require.NoError(t, source.Files{"exercises/stack/stack.go": []byte(strings.Replace(string(work["exercises/stack/stack.go"]), "(n int) {", "(n int) { panic(tasks.ErrTODO);", 1))}.Write(starter))
	assert.Contains(t, cli.Failure(t, cli.Command(starter, "go", "test", "./exercises/stack")), "next:  stack.Push", "the stub that stops Pop's sequences")
	require.NoError(t, work.Write(starter))
	cli.Output(t, cli.Command(starter, "go", "test", "./exercises/shapes", "./exercises/stack"))
	assert.Contains(t, cli.Output(t, cli.Command(starter, "go", "run", "./cmd/lab")), "Score: 11/15")

	// Each bundle builds on its own.
	for service, program := range map[string]string{"gradescope": "./cmd/grade", "classroom50": "./cmd/lab"} {
		cli.Output(t, cli.Command(home, grade, "bundle", service))
		archive, err := zip.OpenReader(filepath.Join(home, service+".zip"))
		require.NoError(t, err)
		require.NoError(t, os.CopyFS(filepath.Join(home, service), archive))
		require.NoError(t, archive.Close())
		cli.Output(t, cli.Command(filepath.Join(home, service, "kit"), "go", "vet", program))
	}
	assertLacks(t, os.DirFS(home), `Reverse/empty`, "classroom50")
}

func TestTheSecondCourse(t *testing.T) {
	t.Parallel()
	const course = "../../examples/basics"
	home := t.TempDir()
	grade, starter := filepath.Join(home, "grade.exe"), filepath.Join(home, "starter")
	cli.Output(t, inCourse(course, "test", "./..."))
	cli.Output(t, inCourse(course, "build", "-o", grade, "./cmd/grade"))
	cli.Output(t, cli.Command(home, grade, "init", "starter"))
	names := []string{"text", "stats", "tally", "tree", "queue"}
	wrong, err := source.ReadWork(os.DirFS(course+"/testdata/wrong"), names)
	require.NoError(t, err)
	right := source.Files{}
	for _, name := range names {
		right[source.Path(name, name+".go")] = []byte(testkit.Read(t, course, "reference", name, name+".go"))
	}
	slipped := testkit.With(right, source.Files{"exercises/queue/queue.go": []byte(strings.Replace(string(right["exercises/queue/queue.go"]), "s.size = 0 }", "s.size = 0 )", 1))})

	require.NoError(t, testkit.With(testkit.Under("class/right", right), testkit.Under("class/wrong", wrong), testkit.Under("class/slipped", slipped)).Write(home))
	for _, sandbox := range []string{"auto", "wasm"} {
		assert.Regexp(t, `right .* 41 .*\nslipped .* 39 .*\nwrong .* 10 `, cli.Output(t, cli.Command(home, grade, "class", "--sandbox", sandbox)))
	}
	assert.Contains(t, testkit.Read(t, home, "grades/feedback/slipped.html"), "Clear does not compile")
	assert.Contains(t, testkit.Read(t, home, "grades/feedback/wrong.html"), "<figure><pre>")

	require.NoError(t, right.Write(starter))
	cli.Output(t, cli.Command(starter, "go", "test", "./exercises/..."))
	require.NoError(t, wrong.Write(starter))
	for _, feedback := range []string{cli.Failure(t, cli.Command(starter, "go", "test", "./exercises/...")), cli.Failure(t, cli.Command(starter, "go", "run", "./cmd/lab", "--strict"))} {
		for _, says := range []string{`Rotate\("\w", -\d+\): got`, `got .*, want \{NaN`, `the key 233 'é' is missing`, `at \.Right: got &\{2,nil,nil\}, want nil`, `(\w+\(.{0,3}\); ){6}Put\("\w"\): it panics`} {
			assert.Regexp(t, says, feedback)
		}
	}
}
