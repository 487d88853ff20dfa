package class

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// reportEvery is how often progress is put in a log, which cannot show a bar.
const reportEvery = 10 * time.Second

// A progress counts the students who are done.
type progress struct {
	bar  *progressbar.ProgressBar
	done chan struct{}
}

func startProgress(w io.Writer, total int) progress {
	drawn, log := w, io.Discard
	if file, ok := w.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
		drawn, log = io.Discard, w
	}
	p := progress{progressbar.NewOptions(max(total, 1), progressbar.OptionSetWriter(drawn), progressbar.OptionSetDescription("grading"),
		progressbar.OptionShowCount(), progressbar.OptionSetRenderBlankState(true), progressbar.OptionClearOnFinish()), make(chan struct{})}
	go func() {
		for {
			select {
			case <-time.After(reportEvery):
				_, _ = fmt.Fprintf(log, "grade: %d of %d done\n", p.bar.State().CurrentNum, total)
			case <-p.done:
				return
			}
		}
	}()
	return p
}

func (p progress) step() { _ = p.bar.Add(1) } // it only draws

func (p progress) finish() {
	p.done <- struct{}{}
	_ = p.bar.Finish()
}
