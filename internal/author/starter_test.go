package author

import (
	"archive/zip"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"hanoikit/grader/source"
	"hanoikit/internal/testkit"
	"hanoikit/internal/testkit/cli"
	"hanoikit/reference/hanoi"
	"hanoikit/reference/hanoing"
	"hanoikit/reference/planted"
	"hanoikit/reference/rings"
)

// assertHoldsNoSolution looks in every file for the model solutions' code, their
// formulas and their large answers.
func assertHoldsNoSolution(t *testing.T, files fs.FS) {
	var secrets []string
	for n := 20; n <= 60; n++ {
		for _, answer := range []uint64{hanoi.Solution{}.MoveCount(n), hanoing.Solution{}.WorstCaseClicks(n), rings.Solution{}.MoveCount(n)} {
			secrets = append(secrets, strconv.FormatUint(answer, 10))
		}
	}
	for _, text := range testkit.Reference(t) {
		for line := range strings.Lines(string(text)) {
			line = strings.TrimSpace(line)
			if len(line) > 55 && !strings.HasPrefix(line, "func ") {
				secrets = append(secrets, line)
			}
		}
	}
	formula := regexp.MustCompile(`1 ?<< ?\(?n\b|11 ?(<<|[·*×] ?2)|2\^\(?n|2ⁿ ?[-−]|Gray code|\b(43|87|175), ?(87|175|351)\b|"hanoikit/(reference|internal)`)
	require.NoError(t, fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(files, name)
		assert.NotRegexp(t, `reference/|^internal/|~$`, name)
		assert.Empty(t, formula.FindString(string(data)), name)
		for _, secret := range secrets {
			if strings.Contains(string(data), secret) {
				assert.Fail(t, "a secret ships", "%s holds %s", name, secret)
			}
		}
		return err
	}))
}

func TestAStudentsWayThroughTheStarter(t *testing.T) {
	t.Parallel()
	home := testkit.Write(t, source.Files{"course.toml": testkit.Course("[written]\nhw1 = 4\n[late]\ndue = '2027-11-06 20:00 America/New_York'\npercent_per_day = 10")})
	cli.Output(t, cli.Command(home, "grade", "init", "starter"))
	dir := filepath.Join(home, "starter")
	assert.Contains(t, testkit.Read(t, dir, "README.md"), "Due Saturday 6 November 2027, 20:00 EDT.")
	assert.Regexp(t, `(?s)## hw1 \(points: 4\).*## hw2 \(points: 0\)`, testkit.Read(t, dir, "answers.md"))
	assertHoldsNoSolution(t, os.DirFS(dir))
	cli.Output(t, cli.Command(dir, "go", "vet", "./..."))
	lab := func(args ...string) string {
		return cli.Output(t, cli.Command(dir, "go", append([]string{"run", "./cmd/lab"}, args...)...))
	}

	checklist := cli.Failure(t, cli.Command(dir, "go", "test", "./exercises/..."))
	assert.Less(t, strings.Count(checklist, "\n"), 24, checklist)
	assert.Contains(t, checklist, "next:  hanoi.MoveCount")
	assert.Regexp(t, `Score: 0/100\n.*\nProvisional`, lab())
	assert.Contains(t, lab("hint", "path")+lab("hint", "hanoi/Path/shortest"), "hint 2 of 4")

	// One wrong method, and the command that its feedback gives.
	endless := planted.Plant(testkit.Reference(t), planted.Named("hanoi/Solve/base-case-at-one")...)
	require.NoError(t, endless.Write(dir))
	feedback := cli.Failure(t, cli.Command(dir, "go", "test", "./exercises/..."))
	assert.Less(t, strings.Count(feedback, "\n"), 60, feedback)
	assert.Regexp(t, `the recursion never stops at hanoi.go:\d+`, feedback)
	assert.Regexp(t, `ok\s+hanoikit/exercises/hanoing`, feedback)
	again := regexp.MustCompile(`again: +go test (\S+) -run ([\w/-]+)\n`).FindStringSubmatch(feedback)
	assert.Equal(t, 2, strings.Count(cli.Failure(t, cli.Command(dir, "go", "test", again[1], "-v", "-run", again[2])), "=== RUN"), "the test and one check")

	// The workflows' own commands, on code that does not compile.
	require.NoError(t, planted.Plant(endless, planted.Mistake{Exercise: "rings", Method: "Distance", Code: "func (Solution) Distance(puzzle.Rings) uint64 { return x }"}).Write(dir))
	var github struct {
		Jobs map[string]struct{ Steps []struct{ Run string } }
	}
	var gitlab map[string]struct{ Script []string }
	require.NoError(t, yaml.Unmarshal([]byte(testkit.Read(t, dir, ".github/workflows/checks.yml")), &github))
	require.NoError(t, yaml.Unmarshal([]byte(testkit.Read(t, dir, ".gitlab-ci.yml")), &gitlab))
	words := strings.Fields(github.Jobs["score"].Steps[3].Run)
	step := cli.Command(dir, words[0], words[1:]...)
	step.Env = append(step.Env, "GITHUB_STEP_SUMMARY=summary.md")
	assert.Regexp(t, `(?m)^::error file=exercises/rings/rings.go,line=\d+,title=rings/Distance/shortest::.*undefined: x`, cli.Failure(t, step))
	assert.Contains(t, testkit.Read(t, dir, "summary.md"), "## Score: 94/100")
	require.NoError(t, os.Remove(filepath.Join(dir, "report.xml")))
	require.NoError(t, source.Files{"graph.png": nil}.Write(dir))
	assert.Regexp(t, `call it answers-graph.png.\nWarning: no answer .* hw1.\nWarning: these do not compile, and would score 0: rings.Distance\. `, lab("submit"))

	// What only go test could build: it says so, and gives grading's results.
	for name, helper := range map[string]string{
		"helpers_test.go": "func one() int { return 1 }",
		"embedded.go":     "import _ \"embed\"\n//go:embed embedded.go\nvar text string\nfunc one() int { return min(len(text), 1) }",
		"borrowed.go":     "import \"hanoikit/grader/wire\"\nfunc one() int { return wire.MaxAnswer >> 20 }",
	} {
		user := planted.Mistake{Exercise: "rings", Method: "Start", Code: "func (s Solution) Start(n int) puzzle.Rings { return s.rightStart(n * one()) }"}
		require.NoError(t, testkit.With(planted.Plant(testkit.Reference(t), user), source.Files{"exercises/rings/" + name: []byte("package rings\n" + helper)}).Write(dir))
		assert.Regexp(t, `(?s)go test can build this code, but grading cannot.*FAIL rings/Start/all-on.*rings  24/25`, cli.Failure(t, cli.Command(dir, "go", "test", "./exercises/rings")))
		require.NoError(t, os.Remove(filepath.Join(dir, "exercises/rings", name)))
	}

	logger := planted.Mistake{Exercise: "rings", Method: "Start", Code: `func (s Solution) Start(n int) puzzle.Rings { _, _ = os.ReadFile("x"); return s.rightStart(n) }`}
	require.NoError(t, planted.Plant(testkit.Reference(t), logger).Write(dir))
	assert.Contains(t, cli.Failure(t, cli.Command(dir, "go", "test", "./exercises/rings")), "os.ReadFile works on your machine, but always fails when the code is graded")

	// A failure in another exercise is named, and a mended slip is not passed over.
	caller := planted.Mistake{Exercise: "hanoing", Method: "WorstCase", Code: "func (Solution) WorstCase(n int) uint64 { return hanoi.Solution{}.MoveCount(n - 1) }"}
	require.NoError(t, planted.Plant(planted.Plant(testkit.Reference(t), planted.Named("hanoi/MoveCount/xor")...), caller).Write(dir))
	assert.Contains(t, cli.Failure(t, cli.Command(dir, "go", "test", "./exercises/hanoing")), "it calls hanoi.MoveCount, which fails")
	require.NoError(t, testkit.With(testkit.Reference(t), source.Files{"exercises/rings/use.go": []byte(`package rings; import "os"`)}).Write(dir))
	assert.Regexp(t, `(?s)^note: The code in exercises/rings does not compile as written.*Score: 100/100.*--strict fails`, cli.Failure(t, cli.Command(dir, "go", "run", "./cmd/lab", "--strict")))

	// A helper package is the student's own, and is handed in.
	require.NoError(t, source.Files{"exercises/rings/util/util.go": []byte("package util"),
		"exercises/rings/use.go": []byte(`package rings; import _ "hanoikit/exercises/rings/util"`)}.Write(dir))
	cli.Output(t, cli.Command(dir, "go", "test", "./exercises/rings"))
	assert.Contains(t, lab("submit"), "exercises/rings/util/util.go")
	require.NoError(t, os.Remove(filepath.Join(dir, "exercises/rings/use.go")))

	require.NoError(t, testkit.Reference(t).Write(dir))
	words = strings.Fields(gitlab["score"].Script[0])
	assert.Contains(t, cli.Output(t, cli.Command(dir, words[0], words[1:]...)), "Score: 100/100")
	assert.Contains(t, testkit.Read(t, dir, "report.xml"), `<testsuite name="rings" tests="13" failures="0"`)
	cli.Output(t, cli.Command(dir, "go", "test", "./exercises/..."))
	assert.Regexp(t, `coverage: (9\d|100)\.\d%`, cli.Output(t, cli.Command(dir, "go", "test", "./exercises/rings", "-cover", "-inprocess")))

	require.NoError(t, source.Files{"answers.md": []byte("## hw1\n\nEach disk picks a peg. ![](img/my%20drawing.png)\n"), "img/my drawing.png": nil, "exercises/hanoi/hanoi.go~": nil}.Write(dir))
	assert.Contains(t, lab("submit"), "exercises/hanoi/path.go")
	archive, err := zip.OpenReader(filepath.Join(dir, "submission.zip"))
	require.NoError(t, err)
	assert.Len(t, archive.File, len(testkit.Reference(t))+2)
	require.NoError(t, archive.Close())

	refused, _ := cli.Command(dir, "grade", "init", ".").CombinedOutput()
	assert.Contains(t, string(refused), "nothing was written")
	assert.Contains(t, testkit.Read(t, dir, "answers.md"), "picks a peg")
}

func TestEveryServiceIsToldOneVersionOfGo(t *testing.T) {
	versions := map[string]bool{}
	for _, file := range []string{"internal/author/starter/files/github.yml", "internal/author/starter/files/gitlab.yml", "internal/instructor/bundle/files/setup.sh", "docs/ci.md"} {
		version := regexp.MustCompile(`(?:go-version: "|golang:|go_version=go|"go": ")(1\.\d+)`).FindStringSubmatch(testkit.Read(t, "../..", file))
		require.NotNil(t, version, file)
		versions[version[1]] = true
	}
	assert.Len(t, versions, 1)
}
