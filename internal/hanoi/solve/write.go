package solve

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"time"

	"hanoikit/puzzle"
)

// maxAnimated is the most disks, squares or rings that fit a terminal of 80 by 24.
const maxAnimated = 11

// WriteStates solves the problem, writing the state before any move and after each.
func (p *Problem) WriteStates(w io.Writer) error {
	if _, err := fmt.Fprintln(w, p.State()); err != nil {
		return err
	}
	return p.stream(w, func(int, puzzle.Peg) string { return p.State() })
}

// WriteWords solves the problem, writing one instruction for each move.
func (p *Problem) WriteWords(w io.Writer) error { return p.stream(w, p.words) }

func (p *Problem) stream(w io.Writer, line func(int, puzzle.Peg) string) error {
	out := bufio.NewWriter(w)
	p.run(func(place int, from puzzle.Peg) bool {
		_, err := out.WriteString(line(place, from) + "\n")
		return err == nil
	})
	return out.Flush()
}

// Animate solves the problem, drawing each state. On a terminal each is drawn over
// the last, after a delay; elsewhere they follow one another.
func (p *Problem) Animate(w io.Writer, terminal bool, delay time.Duration) (err error) {
	if p.Size > maxAnimated {
		return fmt.Errorf("at most %d disks, squares or rings can be animated: leave out --animate", maxAnimated)
	}
	moves, height := 0, 0
	show := func(mark int, words string) bool {
		drawing := p.Picture()
		drawing.Mark = mark
		lines := strings.Split(drawing.Text(), "\n")
		if drawing.Pegs != nil {
			lines = drawing.Frame()
			lines[len(lines)-1] = strings.NewReplacer("0", "A", "1", "B", "2", "C").Replace(lines[len(lines)-1])
		} else if mark == 0 {
			lines = append(lines, "") // where the mark will be
		}
		frame := strings.Join(append(lines, fmt.Sprintf("  %d/%v  %s", moves, p.Length, words), ""), "\n")
		if terminal && height > 0 {
			time.Sleep(delay)
			frame = fmt.Sprintf("\x1b[%dA", height) + strings.ReplaceAll(frame, "\n", "\x1b[K\n")
		}
		moves, height = moves+1, len(lines)+1
		_, err = io.WriteString(w, frame)
		return err == nil
	}
	if show(0, "") {
		p.run(func(place int, from puzzle.Peg) bool { return show(place, p.words(place, from)) })
	}
	return err
}
