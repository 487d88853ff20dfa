package lab

import (
	"os"

	"golang.org/x/sys/windows"
)

// takesEscapes asks a console to obey escape sequences, and reports whether it will.
func takesEscapes(console *os.File) bool {
	var mode uint32
	handle := windows.Handle(console.Fd())
	return windows.GetConsoleMode(handle, &mode) == nil && windows.SetConsoleMode(handle, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}
