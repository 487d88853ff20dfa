package lab

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"hanoikit/grader"
	"hanoikit/grader/internal/choose"
	"hanoikit/grader/plain"
	"hanoikit/grader/report"
	"hanoikit/grader/result"
)

const usageForm = `Usage: go run ./cmd/lab [COMMAND]

  (none)      your provisional score, and what to do next; --all runs even what has not changed
  NAME...     the same for one exercise, method or check
  watch       check on every save, one task at a time
  try CALL    call your method, as "EXERCISE.Method(3)"; a range, as 1..8, makes a table
  hint [TASK] a hint for the next task or that one, one step further each time
  why [TASK]  look for the line at which one small edit would make it pass; --wait 2m looks for longer
%s  submit      write submission.zip, to hand in

Flags of the score, for classroom CI, with which every check is run:
  --format F      text, json, junit, github, gradescope or classroom50
  --junit FILE    also write a JUnit file
  --summary FILE  also write the feedback as Markdown
  --strict        exit 1 below full marks, or if the code does not compile as written
  --dir DIR       score the exercises in another folder
`

var (
	errBelowFullMarks = errors.New("below full marks")
	errUnexpected     = errors.New("is not expected here")
)

// A Command is one of a course's own.
type Command struct {
	// Flags has the command's name, and its flags.
	Flags *flag.FlagSet
	Help  string
	// Run returns what to print.
	Run func(context.Context, *Lab) (string, error)
}

func usage(own []Command) string {
	lines := ""
	for _, command := range own {
		lines += fmt.Sprintf("  %-11s %s\n", command.Flags.Name(), strings.ReplaceAll(command.Help, "\n", "\n"+strings.Repeat(" ", 14)))
	}
	return fmt.Sprintf(usageForm, lines)
}

// Main is the student's command for a course. It exits if anything is amiss.
func Main(whole grader.Course, own ...Command) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, whole, own, os.Args[1:])
	stop()
	switch {
	case errors.Is(err, flag.ErrHelp):
		fmt.Print(usage(own))
	case errors.Is(err, errBelowFullMarks):
		os.Exit(1)
	case err != nil:
		fmt.Fprintln(os.Stderr, "lab:", plain.Text(err.Error()))
		os.Exit(2)
	}
}

func run(ctx context.Context, whole grader.Course, own []Command, args []string) error {
	command := ""
	if len(args) > 0 && !strings.HasPrefix(args[0], "-") {
		command, args = args[0], args[1:]
	}
	l, err := OpenCourse(whole)
	if err != nil {
		return err
	}
	switch command {
	case "", "score":
		return score(ctx, l, args)
	case "hint":
		return show(l.hint(ctx, strings.Join(args, ".")))
	case "why":
		flags := flag.NewFlagSet("", flag.ContinueOnError)
		wait := flags.Duration("wait", whyTime, "")
		names, err := parseWithNames(flags, args)
		if err != nil {
			return err
		}
		return show(l.whyWithin(ctx, strings.Join(names, "."), *wait))
	case "try":
		if len(args) == 0 {
			return errors.New(`try needs a call, as in: go run ./cmd/lab try "EXERCISE.Method(1, 2)"`)
		}
		return show(l.Try(ctx, strings.Join(args, " ")))
	case "watch":
		if err := parse(flag.NewFlagSet("", flag.ContinueOnError), args); err != nil {
			return err
		}
		return l.watch(ctx)
	case "submit":
		if err := parse(flag.NewFlagSet("", flag.ContinueOnError), args); err != nil {
			return err
		}
		return show(l.Submit(ctx))
	case "help":
		return flag.ErrHelp
	}
	at := slices.IndexFunc(own, func(c Command) bool { return c.Flags.Name() == command })
	if _, err := choose.Methods(l.Course.Whole.Exercises, command); at < 0 && err != nil {
		return fmt.Errorf("there is no command %q, and %w\n\n%s", command, err, usage(own))
	} else if at < 0 {
		return score(ctx, l, append([]string{command}, args...))
	}
	if err := parse(own[at].Flags, args); err != nil {
		return err
	}
	return show(own[at].Run(ctx, l))
}

func show(text string, err error) error {
	if err == nil {
		fmt.Print(text)
	}
	return err
}

func parse(flags *flag.FlagSet, args []string) error {
	flags.SetOutput(io.Discard)
	err := flags.Parse(args)
	if err == nil && flags.NArg() > 0 {
		err = fmt.Errorf("%q %w", flags.Arg(0), errUnexpected)
	}
	if err != nil {
		return fmt.Errorf("%w; see go run ./cmd/lab help", err)
	}
	return nil
}

// parseWithNames returns the arguments that are not flags. The two may come in any order.
func parseWithNames(flags *flag.FlagSet, args []string) (names []string, err error) {
	for len(args) > 0 {
		if err := parse(flags, args); err != nil && !errors.Is(err, errUnexpected) {
			return nil, err
		}
		args = flags.Args()
		if len(args) > 0 {
			names, args = append(names, args[0]), args[1:]
		}
	}
	return names, nil
}

func score(ctx context.Context, l *Lab, args []string) error {
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	format, junit, summary := flags.String("format", "text", ""), flags.String("junit", "", ""), flags.String("summary", "", "")
	strict := flags.Bool("strict", false, "")
	flags.StringVar(&l.Work, "dir", l.Work, "")
	flags.Bool("all", false, "")
	names, err := parseWithNames(flags, args)
	if err != nil {
		return err
	}
	checks, err := l.chosen(names)
	if err = errors.Join(err, report.CheckFormat(*format)); err != nil {
		return err
	}
	t, err := l.check(ctx, request{checks: checks, reuse: flags.NFlag() == 0 && os.Getenv("CI") == ""})
	if err != nil {
		return err
	}
	run := t.Run
	err = report.Write(os.Stdout, *format, run)
	fmt.Print(t.account())
	if *junit != "" {
		var document bytes.Buffer
		err = errors.Join(err, report.Write(&document, "junit", run), os.WriteFile(*junit, document.Bytes(), 0o644))
	}
	if *summary != "" {
		err = errors.Join(err, os.WriteFile(*summary, []byte(report.Markdown(run)), 0o644))
	}
	switch s := run.Submissions[0]; {
	case err != nil:
		return err
	case s.Status == result.Broken:
		return errors.New("some checks could not be run")
	case *strict && len(s.Flawed) > 0:
		fmt.Fprintln(os.Stderr, "lab: --strict fails.", s.Notes[0])
		return errBelowFullMarks
	case *strict && !s.Perfect():
		return errBelowFullMarks
	default:
		return nil
	}
}
