// Package cli is what grade's commands share, a course's own among them.
package cli

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"hanoikit/grader/plain"
	"hanoikit/internal/instructor/class"
)

// Notify tells the user something that is no part of a command's result.
func Notify(message string) { fmt.Fprintln(os.Stderr, "grade:", class.Inert(plain.Text(message))) }

// Complete gives a flag its choices, for the shell.
func Complete(cmd *cobra.Command, flag string, choices ...string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)))
}

// Needs returns a check of the number of arguments that says what they are.
func Needs(least, most int, what string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < least || len(args) > most {
			return fmt.Errorf("%s takes %s; see %[1]s --help", cmd.CommandPath(), what)
		}
		return nil
	}
}

// An ExitCode ends the program with nothing more to say.
type ExitCode int

func (e ExitCode) Error() string { return fmt.Sprint("exit ", int(e)) }
