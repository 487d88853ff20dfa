package guest

import (
	"io"
	"unsafe"
)

// Pipes returns the two pipes to the grader, which the sandbox provides as
// functions because a WebAssembly guest has no files.
func Pipes() (requests io.Reader, replies io.Writer) {
	return sandboxPipes{}, sandboxPipes{}
}

//go:wasmimport hanoikit receive
func receive(buf unsafe.Pointer, size uint32) uint32

//go:wasmimport hanoikit send
func send(buf unsafe.Pointer, size uint32) uint32

type sandboxPipes struct{}

func (sandboxPipes) Read(p []byte) (int, error) {
	if n := receive(unsafe.Pointer(unsafe.SliceData(p)), uint32(len(p))); n > 0 {
		return int(n), nil
	}
	return 0, io.EOF
}

func (sandboxPipes) Write(p []byte) (int, error) {
	if n := int(send(unsafe.Pointer(unsafe.SliceData(p)), uint32(len(p)))); n < len(p) {
		return n, io.ErrShortWrite
	}
	return len(p), nil
}
