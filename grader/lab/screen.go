package lab

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"golang.org/x/term"
)

// What a terminal is told.
const (
	ownScreen  = "\x1b[?1049h\x1b[?25l" // with no cursor
	userScreen = "\x1b[?25h\x1b[?1049l"
	topLeft    = "\x1b[H"
	clearLine  = "\x1b[K"
	clearBelow = "\x1b[J"
)

// A screen is a terminal that takes single keys, or else plain streams, where each view follows the last.
type screen struct {
	keys       chan byte
	isTerminal bool
	before     *term.State
	shown      string
}

func openScreen() *screen {
	s := &screen{keys: make(chan byte)}
	if term.IsTerminal(int(os.Stdout.Fd())) && takesEscapes(os.Stdout) {
		var err error
		s.before, err = term.MakeRaw(int(os.Stdin.Fd()))
		s.isTerminal = err == nil
	}
	if s.isTerminal {
		fmt.Print(ownScreen)
	}
	go func() {
		for key := make([]byte, 1); ; s.keys <- key[0] {
			if _, err := os.Stdin.Read(key); err != nil {
				return
			}
		}
	}()
	return s
}

func (s *screen) close() {
	if s.isTerminal {
		fmt.Print(userScreen)
		_ = term.Restore(int(os.Stdin.Fd()), s.before) // there is nothing else to try
	}
}

// show draws a view. If it does not fit, the body is cut first.
func (s *screen) show(head, body, extra, foot string) {
	if extra != "" {
		extra = "\n" + extra
	}
	width, height, err := term.GetSize(int(os.Stdout.Fd()))
	if !s.isTerminal {
		fmt.Print(head + body + extra + foot + "\n\n")
		return
	} else if err != nil || width == 0 {
		width, height = screenWidth, 24
	}
	top, middle, bottom := wrap(head, width), wrap(body, width), wrap(extra+foot, width)
	if room := max(height-len(top)-len(bottom), 1); len(middle) > room {
		middle = append(middle[:room-1], "...")
	}
	lines := slices.Concat(top, middle, bottom)
	view := topLeft + strings.Join(lines[max(0, len(lines)-height):], clearLine+"\r\n") + clearBelow
	if view != s.shown {
		fmt.Print(view)
	}
	s.shown = view
}

// wrap breaks lines at spaces, so that they are narrower than width.
func wrap(text string, width int) (lines []string) {
	const indent = "    "
	for line := range strings.Lines(strings.ReplaceAll(text, "\t", indent)) {
		rest := []rune(strings.TrimSuffix(line, "\n"))
		runOn := ""
		if strings.HasPrefix(line, " ") {
			runOn = indent
		}
		for len(rest) >= width && width > 4*len(indent) {
			at := width - 1
			for at > width/2 && rest[at] != ' ' {
				at--
			}
			lines, rest = append(lines, string(rest[:at])), []rune(runOn+strings.TrimLeft(string(rest[at:]), " "))
		}
		lines = append(lines, string(rest))
	}
	return lines
}
