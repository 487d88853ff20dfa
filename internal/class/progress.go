package class

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"
)

const barWidth = 30

// progress is a bar that redraws itself on a terminal, and is silent elsewhere.
type progress struct {
	mu          sync.Mutex
	terminal    io.Writer // nil if there is none
	done, total int
	started     time.Time
}

func startProgress(w io.Writer, total int) *progress {
	p := &progress{total: total, started: time.Now()}
	if file, ok := w.(*os.File); ok && term.IsTerminal(int(file.Fd())) && total > 0 {
		p.terminal = w
	}
	p.advance(0)
	return p
}

func (p *progress) advance(by int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.done += by
	if p.terminal == nil {
		return
	}
	filled := barWidth * p.done / p.total
	line := fmt.Sprintf("grading [%s%s] %d/%d", strings.Repeat("#", filled), strings.Repeat(".", barWidth-filled), p.done, p.total)
	if p.done > 2 {
		left := time.Since(p.started) / time.Duration(p.done) * time.Duration(p.total-p.done)
		line += fmt.Sprintf("  %v left", left.Round(time.Second))
	}
	p.show(line)
}

func (p *progress) finish() {
	if p.terminal != nil {
		p.show("")
	}
}

func (p *progress) show(line string) { _, _ = fmt.Fprintf(p.terminal, "\r%-70s\r", line) }
