//go:build !wasip1

package guest

import (
	"io"
	"os"
	"strconv"
)

// Pipes opens the two pipes that the command line names. They are not the
// standard streams, which a student's code may use as it likes.
func Pipes() (requests io.Reader, replies io.Writer) {
	open := func(number string) *os.File {
		descriptor, err := strconv.ParseUint(number, 10, 64)
		if err != nil {
			panic(err)
		}
		return os.NewFile(uintptr(descriptor), "pipe")
	}
	return open(os.Args[len(os.Args)-2]), open(os.Args[len(os.Args)-1])
}
