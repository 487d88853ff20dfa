//go:build !windows

package lab

import "os"

func takesEscapes(*os.File) bool { return os.Getenv("TERM") != "dumb" }
