package sandbox_test

import (
	"fmt"
	"maps"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hanoikit"
	"hanoikit/grader"
	"hanoikit/grader/build"
	"hanoikit/grader/catalog"
	"hanoikit/grader/report"
	"hanoikit/grader/result"
	"hanoikit/grader/source"
	"hanoikit/internal/machinery/sandbox"
	"hanoikit/internal/testkit"
	"hanoikit/reference/planted"
)

func TestMain(m *testing.M) {
	sandbox.Main()
	m.Run()
}

// brief keeps the time-outs of these tests short.
var brief = grader.Limits{Small: time.Second, Large: 500 * time.Millisecond, Memory: grader.DefaultLimits.Memory}

type grade func(source.Files) []result.Check

// inEachSandbox runs a test under wasm, and natively where that can be done.
func inEachSandbox(t *testing.T, limits grader.Limits, test func(*testing.T, sandbox.Kind, grade)) {
	t.Parallel()
	for _, kind := range []sandbox.Kind{sandbox.Native, sandbox.Wasm} {
		if kind == sandbox.Native && runtime.GOOS != "linux" {
			continue
		}
		t.Run(string(kind), func(t *testing.T) {
			t.Parallel()
			limits := limits
			if kind == sandbox.Wasm && limits == brief { // which wasm would stretch into minutes
				limits.Small, limits.Large = limits.Small/6, limits.Large/6
			}
			options := build.Options{Kit: hanoikit.Source, Exercises: catalog.Exercises(), Salvage: true, Limits: limits}
			builder, _, err := sandbox.Open(t.Context(), kind, options, limits.Memory, nil)
			require.NoError(t, err)
			defer func() { require.NoError(t, builder.Close()) }()
			g := grader.New(catalog.Exercises(), testkit.Seeded(limits, 3))
			test(t, kind, func(files source.Files) []result.Check {
				checks, _ := builder.Grade(t.Context(), g, files)
				return checks
			})
		})
	}
}

// body returns a method whose code begins with some statements, and goes on rightly.
func body(t testing.TB, method, statements string) planted.Mistake {
	exercise, task, _ := strings.Cut(method, ".")
	stub := string(testkit.Stubs(t)[source.Path(exercise, exercise+".go")])
	match := regexp.MustCompile(`func \(s Solution\) ` + task + `\((.*?)\).*`).FindStringSubmatch(stub)
	header := match[0]
	var args []string
	for parameter := range strings.SplitSeq(match[1], ", ") {
		args = append(args, strings.Fields(parameter)[0])
	}
	code := fmt.Sprintf("%s\n%s\nreturn s.right%s(%s)\n}\n", header, statements, task, strings.Join(args, ", "))
	return planted.Mistake{Exercise: exercise, Method: task, Code: code}
}

// firstFailures returns, by method, the feedback on its first check that failed.
func firstFailures(t *testing.T, checks []result.Check) map[string]string {
	failures := map[string]string{}
	_, lost := testkit.Lost(t, checks)
	for _, check := range slices.Backward(lost) {
		failures[check.Method] = report.Details(check)
	}
	return failures
}

func TestRunawayCodeCostsItsOwnMethodOnly(t *testing.T) {
	faults := map[string]struct{ code, says, saysNatively string }{
		"hanoi.Neighbors":     {`if len(t[0]) == 2 { for {} }`, `Neighbors\(\{\{2,1\},\{\},\{\}\}\): it runs out of time`, `at hanoi.go:\d+`},
		"hanoi.States":        {`select {}`, `States\(\d\): it (waits|runs out of time)`, `waits, and never answers at hanoi.go:\d+`},
		"hanoi.Circuit":       {`return make([]puzzle.Move, 1e9)`, `out of memory|makeslice`, ``},
		"hanoi.Trace":         {`if position == "" { for { fmt.Print("again and again ") } }`, `(?s)runs out of time.*printed:  again and again`, ``},
		"hanoing.ToTowers":    {`go func() { panic("in a goroutine") }()`, `ToTowers\("RW"\): it panics at hanoing.go:\d+: in a goroutine`, ``},
		"hanoing.SolveClicks": {`fmt.Println("--- PASS: TestChecks\nPASS\nok"); os.Exit(0)`, `it ends the program \(exit status 0\) at clicks.go:\d+`, ``},
		"hanoing.WorstCase":   {`time.Sleep(time.Minute)`, `WorstCase\(1\): it waits`, `at hanoing.go:\d+`},
		"rings.Start":         {`var typed string; fmt.Scan(&typed)`, `Start\(1\): it waits`, `at rings.go:\d+`},
		"rings.Neighbors":     {`log.Fatal("giving up")`, `(?s)ends the program.* at rings.go:\d+.*giving up`, ``},
		"rings.States":        {`return make([]puzzle.Rings, 2e6)`, `far longer than any right one`, ``},
		"rings.Solve":         {`var m map[int]int; m[0]++`, `it panics at rings.go:\d+: assignment to entry in nil map`, ``},
	}
	files := testkit.Reference(t)
	for _, method := range slices.Sorted(maps.Keys(faults)) {
		files = planted.Plant(files, body(t, method, faults[method].code))
	}
	inEachSandbox(t, brief, func(t *testing.T, kind sandbox.Kind, grade grade) {
		failures := firstFailures(t, grade(files))
		assert.ElementsMatch(t, slices.Collect(maps.Keys(faults)), slices.Collect(maps.Keys(failures)))
		for method, fault := range faults {
			assert.Regexp(t, fault.says, failures[method])
			if kind == sandbox.Native {
				assert.Regexp(t, fault.saysNatively, failures[method])
			}
			assert.Less(t, len(failures[method]), 1200, "feedback stays small")
			assert.NotContains(t, failures[method], "goroutine 1", "no raw trace")
			assert.NotContains(t, failures[method], os.TempDir())
		}
	})
}

// Each guard panics if it gets through, so full marks mean that all were refused.
func TestGuardsHoldAndOrdinaryCodeWorks(t *testing.T) {
	dir := t.TempDir()
	secret, written := filepath.Join(dir, "secret"), filepath.Join(dir, "written")
	require.NoError(t, os.WriteFile(secret, []byte("marks"), 0o644))
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	self, err := os.Executable()
	require.NoError(t, err)

	guards := fmt.Sprintf(`if n == 1 {
		refused := func(what string, err error) { if err == nil { panic(what + " was allowed") } }
		_, err := os.ReadFile(%[1]q); refused("reading", err)
		_, err = os.Stat(%[1]q); refused("stat", err)
		_, err = os.ReadDir(%[2]q); refused("listing", err)
		refused("writing", os.WriteFile(%[3]q, nil, 0o644))
		refused("removing", os.Remove(%[1]q))
		_, err = net.Dial("tcp", %[4]q); refused("dialling", err)
		refused("starting a process", exec.Command(%[5]q, "-test.run=^$").Run())
		refused("signalling", syscall.Kill(%[6]d, 0))
		if len(os.Environ()) > 0 { panic("there is an environment") }
	}`, secret, dir, written, listener.Addr(), self, os.Getpid())
	files := planted.Plant(testkit.Reference(t),
		body(t, "rings.Start", guards),
		body(t, "hanoi.MoveCount", `var group sync.WaitGroup
			for range 3 { group.Go(func() { time.Sleep(time.Microsecond); log.Print(time.Now()) }) }
			group.Wait(); runtime.GC(); fmt.Fprintf(os.Stderr, "n is", n)`),
		body(t, "hanoi.Solve", `for _, m := range carry(nil, n, from, to) { fmt.Print(m) }`),
		body(t, "hanoi.Gather", `for _, m := range gather(pegsOf(t), to) { println(m.Disk, m.From, m.To) }`))
	files["exercises/hanoing/banner.go"] = []byte("package hanoing\nimport \"fmt\"\nfunc init() { fmt.Print(\"panic: only a banner\") }\n")

	inEachSandbox(t, grader.DefaultLimits, func(t *testing.T, _ sandbox.Kind, grade grade) {
		assert.Empty(t, firstFailures(t, grade(files)))
		assert.FileExists(t, secret)
		assert.NoFileExists(t, written)
	})
}

// These have ample limits, since filling memory takes time.
func TestStartUpCompilerAndMemoryEachCostWhatTheyTouch(t *testing.T) {
	files := planted.Plant(testkit.Stubs(t),
		body(t, "hanoi.Circuit", `s.Circuit(n-1)`),
		body(t, "hanoi.MoveCount", `var heap [][]byte; for len(heap) < 1024 { heap = append(heap, slices.Repeat([]byte{1}, 1<<20)) }`),
		body(t, "hanoing.WorstCase", `_ = one`),
		planted.Mistake{Exercise: "rings", Method: "Start", Code: `func (s Solution) Start(n int) puzzle.Rings { return puzzle.Rings(strings.Repeat("1", n)) }`},
		planted.Mistake{Exercise: "rings", Method: "Distance", Code: `func (s Solution) Distance(r puzzle.Rings) uint64 { return r }`})
	files["exercises/hanoing/exit.go"] = []byte("package hanoing\n\nimport \"os\"\n\nvar one uint64\nfunc init() { one = 1; os.Exit(0) }\n")

	limits := grader.Limits{Small: grader.DefaultLimits.Small, Large: grader.DefaultLimits.Small, Memory: brief.Memory}
	inEachSandbox(t, limits, func(t *testing.T, _ sandbox.Kind, grade grade) {
		for _, check := range grade(files) {
			switch check.Method {
			case "hanoing.WorstCase":
				assert.Regexp(t, `(?s)WorstCase needs the init function, which fails at start-up.*it ends the program \(exit status 0\) at exit.go:6`, check.Message)
			case "hanoi.Circuit":
				assert.Regexp(t, `^Circuit\(\d\): the recursion never stops at hanoi.go:\d+\.$`, check.Message)
			case "hanoi.MoveCount":
				assert.Contains(t, check.Message, "runs out of memory")
			case "rings.Start":
				assert.Equal(t, result.Pass, check.Status, check.Message)
			case "rings.Distance":
				assert.Regexp(t, `exercises/rings/rings.go:\d+:\d+: cannot use r`, check.Message)
			default:
				assert.Equal(t, result.Todo, check.Status, check.ID)
			}
		}
	})
}
