package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"hanoikit/grader/plain"
	"hanoikit/internal/hanoi/solve"
	"hanoikit/internal/instructor/cli"
)

const maxLine = 16 << 20

type solveFlags struct {
	solve.Options
	disks          int
	style          string
	count, animate bool
	delay          time.Duration
}

func solveCommand() *cobra.Command {
	var f solveFlags
	cmd := &cobra.Command{
		Use:   "solve [POSITION]",
		Short: "Print the shortest solution of a puzzle",
		Long: "Print every state of the shortest solution of a position in the notation of 1984,\n" +
			"a row of Hanoing, or a state of the rings. With no argument, read one from each line.",
		Example: `  grade solve :ce:b:ax:
  grade solve ':[sun][moon]:[earth]::' --order '[sun][earth][moon]' --to C
  grade solve --disks 4 --animate
  grade solve --disks 64 --count
  grade solve RRWB --rule click --style words
  grade solve 11111`,
		Args: cli.Needs(0, 1, "one position; put quotes round one with spaces in it"),
		RunE: func(cmd *cobra.Command, args []string) error {
			signal.Reset() // there is nothing to clear up, and a solution may be endless
			if f.style != "states" && f.style != "words" {
				return fmt.Errorf("there is no style %q: choose states or words", f.style)
			}
			if cmd.Flags().Changed("disks") {
				return f.tower(args)
			}
			if len(args) == 0 {
				return f.eachLine()
			}
			return f.solve(args[0])
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&f.To, "to", "", "the `GOAL`: a tower (0, 1, 2 or A, B, C), a colour, or another state")
	flags.StringVar(&f.Order, "order", "", "the `NAMES` of the disks, largest first, as '[a][b]'")
	flags.StringVar(&f.Rule, "rule", "abstract", "for Hanoing: abstract or click")
	flags.StringVar(&f.style, "style", "states", "states, or words for one instruction a move")
	flags.IntVar(&f.disks, "disks", 0, "solve a plain tower of `N` disks")
	flags.Lookup("disks").NoOptDefVal = "5"
	flags.BoolVar(&f.count, "count", false, "print only the number of moves")
	flags.BoolVar(&f.animate, "animate", false, "show the moves in the terminal")
	flags.DurationVar(&f.delay, "delay", 300*time.Millisecond, "the `TIME` between moves of --animate")
	cmd.MarkFlagsMutuallyExclusive("count", "animate")
	cli.Complete(cmd, "rule", "abstract", "click")
	cli.Complete(cmd, "style", "states", "words")
	return cmd
}

// tower solves --disks. Since N is optional, "--disks 7" leaves it as an argument.
func (f solveFlags) tower(args []string) (err error) {
	if len(args) == 1 {
		if f.disks, err = strconv.Atoi(args[0]); err != nil {
			return errors.New("give a position or --disks N, not both")
		}
	}
	problem, err := f.Tower(f.disks)
	if err != nil {
		return err
	}
	return f.print(problem)
}

func (f solveFlags) solve(text string) error {
	problem, err := f.Read(text)
	if err != nil {
		return fmt.Errorf("%q: %w", plain.Cut(text, 60), err)
	}
	return f.print(problem)
}

func (f solveFlags) eachLine() (err error) {
	if term.IsTerminal(int(os.Stdin.Fd())) {
		cli.Notify("type a position such as :abc::: on each line, and end with Ctrl-D")
	}
	lines := bufio.NewScanner(os.Stdin)
	lines.Buffer(nil, maxLine)
	for number := 1; lines.Scan(); number++ {
		if text := strings.TrimPrefix(lines.Text(), plain.BOM); strings.TrimSpace(text) != "" {
			if problem := f.solve(text); problem != nil {
				cli.Notify(fmt.Sprintf("line %d, %v", number, problem))
				err = cli.ExitCode(2)
			}
		}
	}
	if lines.Err() != nil {
		return lines.Err()
	}
	return err
}

func (f solveFlags) print(problem *solve.Problem) error {
	switch {
	case f.count:
		_, err := fmt.Println(problem.Length)
		return err
	case f.animate:
		return problem.Animate(os.Stdout, term.IsTerminal(int(os.Stdout.Fd())), f.delay)
	case f.style == "words":
		return problem.WriteWords(os.Stdout)
	default:
		return problem.WriteStates(os.Stdout)
	}
}
