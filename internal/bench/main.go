// Bench measures grade beside go test, in one run. Run it at the top of the kit:
//
//	go run ./internal/bench [-n 30] [throughput] [realistic] [searcher] [growth] [cold] [loop] [why]
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"sync"
	"time"

	"hanoikit/grader/course"
	"hanoikit/grader/proc"
	"hanoikit/grader/source"
	"hanoikit/internal/instructor/store"
	"hanoikit/reference/planted"
)

// jobs is how many submissions are graded at a time, by grade and the baseline alike.
const jobs = 2

type bench struct {
	dir, grade string
	size       int
	seed       uint64
}

func main() {
	size := flag.Int("n", 30, "submissions in the class whose throughput is measured, or bugs in each solution")
	seed := flag.Uint64("seed", 1, "of the bugs")
	flag.Parse()
	dir, err := os.MkdirTemp("", "hanoikit-bench-")
	check(err)
	defer func() { check(os.RemoveAll(dir)) }()
	b := bench{dir: dir, grade: filepath.Join(dir, "grade.exe"), size: *size, seed: *seed}
	run(exec.Command("go", "build", "-o", b.grade, "./cmd/grade"))
	fmt.Println(runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), "cores,", jobs, "jobs")

	for _, part := range []struct {
		name    string
		measure func()
	}{{"throughput", b.throughput}, {"realistic", b.realistic}, {"searcher", b.searcher}, {"growth", b.growth}, {"cold", b.cold}, {"loop", b.loop}, {"why", b.why}} {
		if flag.NArg() == 0 || slices.Contains(flag.Args(), part.name) {
			part.measure()
		}
	}
}

func check(err error) {
	if err != nil {
		log.Panic(err)
	}
}

func run(cmd *exec.Cmd) {
	if output, err := cmd.CombinedOutput(); err != nil {
		log.Panicf("%v: %v\n%.2000s", cmd.Args, err, output)
	}
}

func timed(work func()) float64 {
	start := time.Now()
	work()
	return time.Since(start).Seconds()
}

// A grading is what one run of grade took.
type grading struct {
	seconds, cpu float64
	peak         int64 // resident bytes of grade itself
	scores       []int
}

func (b bench) command(dir string, args ...string) *exec.Cmd {
	cmd := exec.Command(b.grade, args...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), fmt.Sprint("GOMAXPROCS=", jobs))
	return cmd
}

func measure(cmd *exec.Cmd) (g grading) {
	g.seconds = timed(func() {
		check(cmd.Start())
		done := make(chan struct{})
		go func() {
			check(cmd.Wait())
			close(done)
		}()
		check(proc.Watch(context.Background(), cmd.Process, done, func(usage proc.Usage, _ bool) error {
			g.peak = max(g.peak, usage.Memory)
			return nil
		}))
	})
	g.cpu = (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds()
	return g
}

func (b bench) gradeClass(class []source.Files, args []string, env ...string) grading {
	dir := b.scratch()
	for i, files := range class {
		check(files.Write(filepath.Join(dir, "class", fmt.Sprintf("sample-%03d", i))))
	}
	cmd := b.command(dir, append(args, "class")...)
	cmd.Env = append(cmd.Env, env...)
	g := measure(cmd)
	results, err := store.ReadResults(filepath.Join(dir, "grades"))
	check(err)
	for _, s := range results.Submissions {
		g.scores = append(g.scores, *s.Score)
	}
	return g
}

// gradeRight grades a class that must get full marks, and returns the time taken.
func (b bench) gradeRight(n int, sandbox string, env ...string) grading {
	g := b.gradeClass(rightClass(n), []string{"--sandbox", sandbox}, env...)
	if slices.Min(g.scores) != course.Default().Points() {
		log.Panicf("right submissions scored %v", g.scores)
	}
	return g
}

func goTest(dir string, args ...string) {
	cmd := exec.Command("go", append([]string{"test"}, args...)...)
	cmd.Dir = dir
	run(cmd)
}

// baseline runs go test on a copy of each submission. Making the copies is not timed.
func (b bench) baseline(n int, flags ...string) float64 {
	copies := make(chan string, n)
	for _, files := range rightClass(n) {
		copies <- b.checkout(files)
	}
	close(copies)
	return timed(func() {
		var group sync.WaitGroup
		for range jobs {
			group.Go(func() {
				for dir := range copies {
					goTest(dir, slices.Concat(flags, []string{"-trimpath", "./exercises/..."})...)
				}
			})
		}
		group.Wait()
	})
}

func (b bench) throughput() {
	tuning := []string{"-vet=off", "-ldflags=-s -w"}
	b.baseline(jobs) // each warms its caches
	b.gradeRight(5, "native")
	b.gradeRight(5, "wasm")
	usual, native, tuned := b.baseline(b.size), b.gradeRight(b.size, "native").seconds, b.baseline(b.size, tuning...)
	fmt.Printf("%d right submissions by go test: %.1f s; with %v: %.1f s\n", b.size, usual, tuning, tuned)
	for _, g := range []struct {
		sandbox string
		seconds float64
	}{{"native", native}, {"wasm", b.gradeRight(b.size, "wasm").seconds}} {
		fmt.Printf("grade --sandbox %s: %.1f s, %.2f and %.2f times the throughput\n", g.sandbox, g.seconds, usual/g.seconds, tuned/g.seconds)
	}
}

func (b bench) realistic() {
	const n = 60
	fmt.Printf("a realistic class of %d: %.1f s\n", n, b.gradeClass(realisticClass(n), nil).seconds)
}

func (b bench) searcher() {
	class := []source.Files{planted.Searcher(model())}
	one, two := b.gradeClass(class, []string{"--jobs", "1"}), b.gradeClass(class, nil)
	fmt.Printf("a lone searcher: %.1f s on one core, %.1f s on two, %.2f times as fast; scores %v and %v\n", one.seconds, two.seconds, one.seconds/two.seconds, one.scores, two.scores)
}

func (b bench) cold() {
	cache := "GOCACHE=" + b.scratch()
	fmt.Printf("8 submissions with an empty build cache: %.1f s; again: %.1f s\n", b.gradeRight(8, "native", cache).seconds, b.gradeRight(8, "native", cache).seconds)
}

// loop edits one quick method of a solution by search, as a student does, and gives the median wait.
func (b bench) loop() {
	const file = "exercises/hanoing/hanoing.go"
	body := regexp.MustCompile(`(?m)^func .* ToTowers\(.*\{$`)
	work := planted.Searcher(model())
	dir := b.checkout(work)
	lab := func(env ...string) float64 {
		cmd := exec.Command("go", "run", "./cmd/lab")
		cmd.Dir, cmd.Env = dir, slices.Concat(os.Environ(), []string{"CI="}, env)
		return timed(func() { run(cmd) })
	}
	lab()
	var times []float64
	for i := range 5 {
		check(source.Files{file: slices.Insert(slices.Clone(work[file]), body.FindIndex(work[file])[1], fmt.Append(nil, " _ = ", i)...)}.Write(dir))
		times = append(times, lab())
	}
	slices.Sort(times)
	fmt.Printf("lab on a searcher, after an edit to a quick method: %.1f s; with every check: %.1f s, or %.1f s on one core\n", times[len(times)/2], lab("CI=1"), lab("CI=1", "GOMAXPROCS=1"))
}
