// Package sandbox confines guests. docs/sandbox.md says what each kind stops.
//
// Both sandboxes are this same program, started again with a hidden argument. So
// a program that uses them must call [Main] before it does anything else.
package sandbox

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"

	"hanoikit/grader/build"
	"hanoikit/grader/guest"
	"hanoikit/grader/host"
	"hanoikit/internal/machinery/sandbox/native"
)

// A Kind is a way of confining guests.
type Kind string

// The kinds of sandbox.
const (
	Auto   Kind = "auto"   // Native if it works here, else Wasm; never None
	Native Kind = "native" // seccomp and Landlock, on Linux
	Wasm   Kind = "wasm"   // WebAssembly, on every system
	None   Kind = "none"
)

// Validate refuses a name that is not one of the kinds.
func (k Kind) Validate() error {
	if !slices.Contains([]Kind{Auto, Native, Wasm, None}, k) {
		return fmt.Errorf("there is no sandbox %q: choose auto, native, wasm or none", k)
	}
	return nil
}

// Accepts reports whether a result from the sandbox that ran will do for this kind.
func (k Kind) Accepts(ran Kind) bool { return ran == k || k == Auto && ran != None }

const wasmFlag = "hanoikit-wasm"

// Open returns a builder whose guests run in a sandbox of the kind asked for,
// with so many bytes of memory. It says which kind Auto chose, and tells notify
// why if that is not the first choice.
func Open(ctx context.Context, kind Kind, options build.Options, memory int64, notify func(string)) (*build.Builder, Kind, error) {
	if err := kind.Validate(); err != nil {
		return nil, kind, err
	}
	if kind == Auto || kind == Native {
		builder, err := openNative(ctx, options, memory)
		var refused unavailable
		switch {
		case !errors.As(err, &refused) || ctx.Err() != nil:
			return builder, Native, err
		case kind == Native:
			return nil, kind, fmt.Errorf("%w; use --sandbox wasm, which works everywhere", err)
		case native.Supported:
			notify(err.Error() + "; using wasm, which is slower")
		}
		kind = Wasm
	}
	if kind == Wasm {
		options.Target = build.Target{GOOS: "wasip1", GOARCH: "wasm", Confine: confiner(Wasm, memory)}
	}
	builder, err := build.New(ctx, options)
	return builder, kind, err
}

type unavailable struct{ error }

func (u unavailable) Error() string {
	return "the native sandbox does not work here: " + u.error.Error()
}

func openNative(ctx context.Context, options build.Options, memory int64) (*build.Builder, error) {
	if !native.Supported {
		return nil, unavailable{errors.New("it needs Linux on amd64 or arm64")}
	}
	options.Target = build.Target{Confine: confiner(Native, memory)}
	builder, err := build.New(ctx, options)
	if err != nil {
		return nil, err
	}
	if err := builder.ProveConfined(ctx); err != nil {
		return nil, errors.Join(unavailable{err}, builder.Close())
	}
	return builder, nil
}

func confiner(kind Kind, memory int64) func(string) (*host.Launcher, error) {
	return func(binary string) (*host.Launcher, error) {
		self, err := os.Executable()
		launcher := &host.Launcher{Command: []string{self, native.Flag, strconv.FormatInt(memory, 10), binary}, Sandboxed: true}
		if kind == Wasm {
			launcher.Command[1], launcher.Slowdown, launcher.Overhead = wasmFlag, wasmSlowdown, wasmOverhead
		}
		return launcher, err
	}
}

// Main does nothing, unless this process was started to be the wasm sandbox. Then it
// becomes that, and does not return. The native one has taken over before any main.
func Main() {
	if !guest.Wanted() || os.Args[1] != wasmFlag {
		return
	}
	memory, err := strconv.ParseInt(os.Args[2], 10, 64)
	if err == nil {
		err = runWasm(os.Args[3], memory)
	}
	fmt.Fprintln(os.Stderr, err)
	os.Exit(2)
}
