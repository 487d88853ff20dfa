package sandbox

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/imports/wasi_snapshot_preview1"
	"github.com/tetratelabs/wazero/sys"

	"hanoikit/grader/guest"
	"hanoikit/grader/wire"
)

const (
	// wasmSlowdown stretches the limits on time by more than any code is slowed, so that
	// wasm fails nothing that passes natively. BenchmarkWasmSlowdown measures that.
	wasmSlowdown = 24
	// wasmOverhead is the memory allowed for translating a guest and running it.
	// The guest's own is held to its limit by the size of its linear memory.
	wasmOverhead = 768 << 20
	// translationMemory is where garbage starts to be collected during translation.
	translationMemory = 192 << 20
	wasmPage          = 64 << 10
	// wasmImage is room in linear memory for the program and its first heap.
	wasmImage = 48 << 20
)

// runWasm runs a guest that can reach nothing but its pipes, its prints, a clock
// and random numbers. It returns only on failure.
func runWasm(path string, memory int64) error {
	debug.SetGCPercent(-1)
	debug.SetMemoryLimit(translationMemory)
	go func() {
		// The host never writes to our standard input, which ends when the host does.
		_, _ = io.Copy(io.Discard, os.Stdin)
		os.Exit(2)
	}()
	ctx := context.Background()
	requests, replies := guest.Pipes()
	runtime, err := newRuntime(ctx, path+".cache", memory, requests, replies)
	if err != nil {
		return err
	}
	binary, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	module, err := runtime.CompileModule(ctx, binary)
	tooLarge := err != nil && strings.Contains(err.Error(), "over limit")
	if err != nil && !tooLarge {
		return err
	}
	if _, err := replies.Write(wire.AppendFrame(nil, wire.Launched, nil)); err != nil {
		return err
	}
	if tooLarge {
		return errors.New("fatal error: out of memory")
	}

	debug.SetMemoryLimit(math.MaxInt64) // a collection would wait for ever on a guest that loops
	silence, _ := io.Pipe()
	// Wrapped, the streams offer the guest nothing of the files behind them.
	prints := struct{ io.Writer }{os.Stderr}
	_, err = runtime.InstantiateModule(ctx, module, wazero.NewModuleConfig().WithArgs(append([]string{"guest"}, os.Args[4:]...)...).
		WithStdin(silence).WithStdout(prints).WithStderr(prints).
		WithSysWalltime().WithSysNanotime().WithSysNanosleep().WithRandSource(rand.Reader))
	// Under the race detector os.Exit sleeps first, which would count as the guest's.
	var exit *sys.ExitError
	switch {
	case err == nil:
		syscall.Exit(0)
	case errors.As(err, &exit):
		syscall.Exit(int(exit.ExitCode()))
	}
	return fmt.Errorf("fatal error: %w", err)
}

func newRuntime(ctx context.Context, cacheDir string, memory int64, requests io.Reader, replies io.Writer) (wazero.Runtime, error) {
	// The cache spares a restarted guest its translation, which takes seconds.
	cache, err := wazero.NewCompilationCacheWithDir(cacheDir)
	if err != nil {
		return nil, err
	}
	runtime := wazero.NewRuntimeWithConfig(ctx, wazero.NewRuntimeConfig().WithCompilationCache(cache).WithDebugInfoEnabled(false).
		WithMemoryLimitPages(uint32(min((memory+wasmImage)/wasmPage, 1<<16))).WithMemoryCapacityFromMax(true))
	if _, err := wasi_snapshot_preview1.Instantiate(ctx, runtime); err != nil {
		return nil, err
	}
	pipes := runtime.NewHostModuleBuilder("hanoikit")
	for name, transfer := range map[string]func([]byte) (int, error){"receive": requests.Read, "send": replies.Write} {
		function := api.GoModuleFunc(func(_ context.Context, caller api.Module, stack []uint64) {
			// A failure shows as a short count, which ends the guest.
			buf, _ := caller.Memory().Read(uint32(stack[0]), uint32(stack[1]))
			n, _ := transfer(buf)
			stack[0] = uint64(n)
		})
		pipes.NewFunctionBuilder().WithGoModuleFunction(function, []api.ValueType{api.ValueTypeI32, api.ValueTypeI32}, []api.ValueType{api.ValueTypeI32}).Export(name)
	}
	_, err = pipes.Instantiate(ctx)
	return runtime, err
}
