package sandbox_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"hanoikit"
	"hanoikit/grader"
	"hanoikit/grader/build"
	"hanoikit/grader/catalog"
	"hanoikit/grader/host"
	"hanoikit/grader/wire"
	"hanoikit/internal/machinery/sandbox"
	"hanoikit/internal/testkit"
	"hanoikit/reference/planted"
)

// workloads are the kinds of work that students' code spends its time on.
var workloads = map[string]string{
	"arithmetic": `x := n; for i := range 100_000_000 { x += i ^ x>>3 }; n += x & 1`,
	"recursion":  `var h func(int) int; h = func(k int) int { if k == 0 { return 0 }; return h(k-1) + 1 + h(k-1) }; n += h(24) & 1`,
	"maps":       `seen := map[int]bool{}; for i := range 3_000_000 { seen[i%50_000] = !seen[i%49_999] }`,
	"search":     `seen := map[string]bool{}; for i := range 150_000 { seen[fmt.Sprint([]int{i % 999, 2, 3})] = true }`,
	"copying":    `var list []puzzle.Move; for range 5000 { list = append([]puzzle.Move{{}}, list...) }`,
	"allocation": `var keep [][]int; for i := range 3_000_000 { keep = append(keep[:min(len(keep), 9)], []int{i, i}) }`,
	"strings":    `text := strings.Repeat("0", 63) + "1"; for i := range 10_000_000 { n += strings.Index(text[i&7:], "1") & 1 }`,
	"sorting":    `list := make([]int, 400_000); for i := range list { list[i] = i * 7919 % 100_003 }; sort.Ints(list)`,
}

// BenchmarkWasmSlowdown reports how many times longer each workload takes under wasm.
// The limits there are stretched by more than the worst.
func BenchmarkWasmSlowdown(b *testing.B) {
	code := "switch n {\n"
	names := slices.Sorted(maps.Keys(workloads))
	for i, name := range names {
		code += fmt.Sprintf("case %d: %s; return uint64(n)\n", i, workloads[name])
	}
	files := planted.Plant(testkit.Reference(b), body(b, "hanoi.MoveCount", code+"}"))
	limits := host.Limits{CPU: time.Minute, Asleep: time.Minute, Memory: grader.DefaultLimits.Memory}
	took := map[sandbox.Kind][]time.Duration{}
	for _, kind := range []sandbox.Kind{sandbox.None, sandbox.Wasm} {
		builder, _, err := sandbox.Open(b.Context(), kind, build.Options{Kit: hanoikit.Source, Exercises: catalog.Exercises()}, limits.Memory, nil)
		require.NoError(b, err)
		built, err := builder.Build(b.Context(), files)
		require.NoError(b, err)
		guest, err := built.Program.Together.Start(b.Context(), host.Muted, limits)
		require.NoError(b, err)
		for i := range names {
			best := time.Hour // of several, since a busy machine only adds
			for range b.N {
				guest.Begin("hanoi.MoveCount", limits)
				begun := time.Now()
				require.NoError(b, guest.Ask([][]byte{wire.AppendInt(nil, int64(i))}, func([]byte) bool { return true }))
				best = min(best, time.Since(begun))
			}
			took[kind] = append(took[kind], best)
		}
		guest.Stop()
		require.NoError(b, builder.Close())
	}
	for i, name := range names {
		b.ReportMetric(float64(took[sandbox.Wasm][i])/float64(took[sandbox.None][i]), "x-"+name)
	}
}
