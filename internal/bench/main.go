// Bench measures grade beside go test, in one run. Run it at the top of the kit:
//
//	go run ./internal/bench [-n 30] [throughput] [realistic] [scale] [cold] [loop] [why]
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"time"

	"hanoikit/grader/proc"
	"hanoikit/grader/source"
	"hanoikit/internal/instructor/store"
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
	}{{"throughput", b.throughput}, {"realistic", b.realistic}, {"scale", b.scale}, {"cold", b.cold}, {"loop", b.loop}, {"why", b.why}} {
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
	seconds float64
	peak    int64 // resident bytes of grade itself
	perfect int
}

func (b bench) gradeClass(class []source.Files, sandbox string, env ...string) (g grading) {
	dir := b.scratch()
	for i, files := range class {
		check(files.Write(filepath.Join(dir, "class", fmt.Sprintf("sample-%03d", i))))
	}
	cmd := exec.Command(b.grade, "class", "--jobs", fmt.Sprint(jobs), "--sandbox", sandbox)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), env...)
	g.seconds = timed(func() {
		check(cmd.Start())
		done := make(chan error)
		go func() { done <- cmd.Wait() }()
		for gauge := (proc.Gauge{Process: cmd.Process}); ; {
			select {
			case err := <-done:
				check(err)
				return
			case <-time.After(100 * time.Millisecond):
				usage, _ := gauge.Read()
				g.peak = max(g.peak, usage.Memory)
			}
		}
	})
	results, err := store.ReadResults(filepath.Join(dir, "grades"))
	check(err)
	for _, s := range results.Submissions {
		if s.Perfect() {
			g.perfect++
		}
	}
	return g
}

// gradeRight grades a class that must get full marks, and returns the time taken.
func (b bench) gradeRight(n int, sandbox string, env ...string) grading {
	g := b.gradeClass(rightClass(n), sandbox, env...)
	if g.perfect != n {
		log.Panicf("only %d of %d right submissions got full marks", g.perfect, n)
	}
	return g
}

func goTest(dir string, args ...string) {
	cmd := exec.Command("go", append([]string{"test"}, args...)...)
	cmd.Dir = dir
	run(cmd)
}

// baseline runs go test on a copy of each submission. Making the copies is not timed.
func (b bench) baseline(n int) float64 {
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
					goTest(dir, "-trimpath", "-json", "./exercises/...")
				}
			})
		}
		group.Wait()
	})
}

func (b bench) throughput() {
	b.baseline(jobs) // each warms its caches
	b.gradeRight(1, "native")
	b.gradeRight(1, "wasm")
	base := b.baseline(b.size)
	fmt.Printf("go test, %d right submissions: %.1f s\n", b.size, base)
	for _, sandbox := range []string{"native", "wasm"} {
		seconds := b.gradeRight(b.size, sandbox).seconds
		fmt.Printf("grade --sandbox %s: %.1f s, %.2f times the throughput\n", sandbox, seconds, base/seconds)
	}
}

func (b bench) realistic() {
	const n = 60
	g := b.gradeClass(realisticClass(n), "native")
	fmt.Printf("a realistic class of %d: %.1f s, %d with full marks\n", n, g.seconds, g.perfect)
}

func (b bench) scale() {
	small, large := b.gradeRight(30, "native"), b.gradeRight(300, "native")
	fmt.Printf("30 submissions: %.1f s, %d MB; 300: %.1f s, %d MB; %.1f times as long\n",
		small.seconds, small.peak/1e6, large.seconds, large.peak/1e6, large.seconds/small.seconds)
}

func (b bench) cold() {
	cache := "GOCACHE=" + b.scratch()
	fmt.Printf("8 submissions with an empty build cache: %.1f s; again: %.1f s\n", b.gradeRight(8, "native", cache).seconds, b.gradeRight(8, "native", cache).seconds)
}

// loop edits the largest exercise and tests, as a student does, and gives the median.
func (b bench) loop() {
	dir := b.checkout(rightClass(1)[0])
	goTest(dir, "./exercises/...")
	var times []float64
	for range 5 {
		check(rightClass(1)[0].Of("hanoi").Write(dir))
		times = append(times, timed(func() { goTest(dir, "./exercises/...") }))
	}
	slices.Sort(times)
	fmt.Printf("edit hanoi, then go test ./exercises/...: %.1f s\n", times[len(times)/2])
}
