package main

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"hanoikit/grader/source"
	"hanoikit/reference/planted"
)

// largeClass writes a Canvas download of n students, with a roster and a row of adjustments for each. They
// share four sets of code, so that what is measured is all that grade does besides running code.
func (b bench) largeClass(n int) (dir string) {
	var zips [][]byte
	for _, code := range []source.Files{model(), planted.Iterative(model()), planted.Plant(model(), planted.Named("hanoi/Path/largest-once")...),
		planted.Plant(model(), planted.Named("hanoi/Solve/right-count-illegal", "hanoing/Solve/always-white", "rings/Distance/wrong-end")...)} {
		code["answers.md"] = []byte("## hw1\n\nEach disk picks one of 3 pegs, so there are $3^n$ states.\n")
		archive, err := code.Zip()
		check(err)
		zips = append(zips, archive)
	}
	download, roster, adjustments := source.Files{}, []byte("Student,ID,Section\n"), []byte("id,hw1,hw1_comment,adjust,reason\n")
	for i := range n {
		download[fmt.Sprintf("no%dsample_%d_9%[2]d_work.zip", i, 100_000+i)] = zips[i%len(zips)]
		roster = fmt.Appendf(roster, "\"No%d, Sample\",%d,A\n", i, 100_000+i)
		adjustments = fmt.Appendf(adjustments, "%d,3,Why is the order forced?,-1,A sample reason\n", 100_000+i)
	}
	archive, err := download.Zip()
	check(err)
	dir = b.scratch()
	check(source.Files{"class.zip": archive, "roster.csv": roster, "adjustments.csv": adjustments, "course.toml": []byte("[written]\nhw1 = 4\n")}.Write(dir))
	return dir
}

var largeArgs = []string{"class.zip", "--roster", "roster.csv", "--adjustments", "adjustments.csv"}

func (b bench) growth() {
	var small [2]grading
	for _, n := range []int{300, 3000, 10_000} {
		dir := b.largeClass(n)
		var g grading
		for i, which := range []string{"first run", "again"} {
			g = measure(b.command(dir, largeArgs...))
			for range 2 * i { // the best of three, since a short run is at the mercy of the machine
				if other := measure(b.command(dir, largeArgs...)); other.cpu < g.cpu {
					g = other
				}
			}
			if n == 300 {
				small[i] = g
			}
			fmt.Printf("%d students, %s: %.1f s, %.1f s of CPU (%.1f times that of 300), %d MB\n", n, which, g.seconds, g.cpu, g.cpu/small[i].cpu, g.peak/1e6)
		}
		if n == 10_000 && runtime.GOOS != "windows" {
			b.interrupt(dir, g.seconds)
		}
		check(os.RemoveAll(filepath.Join(dir, "grades")))
	}
}

// interrupt sends Ctrl-C at moments all through a run that takes so many seconds.
func (b bench) interrupt(dir string, seconds float64) {
	slowest := 0.0
	for _, part := range []float64{0.01, 0.04, 0.1, 0.3, 0.6, 0.8, 0.9} {
		cmd := b.command(dir, largeArgs...)
		check(cmd.Start())
		time.Sleep(time.Duration(part * seconds * float64(time.Second)))
		slowest = max(slowest, timed(func() {
			_ = cmd.Process.Signal(os.Interrupt) // it may have finished
			_ = cmd.Wait()
		}))
	}
	fmt.Printf("Ctrl-C at seven moments of that run: answered within %.2f s\n", slowest)
}
