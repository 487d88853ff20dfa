// Package oracle puts the model solutions to work for the checks.
package oracle

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"

	"hanoikit/grader"
	"hanoikit/grader/catalog"
	"hanoikit/grader/guest"
	"hanoikit/grader/host"
	"hanoikit/grader/result"
	"hanoikit/grader/source"
	"hanoikit/grader/wire"
)

func solution(exercise grader.Exercise) reflect.Type {
	return cmp.Or(solutions[exercise.Name], reflect.TypeFor[*struct{}]())
}

// Implements reports whether there is a model solution of a task.
func Implements(exercise grader.Exercise, task string) bool {
	methods, _ := grader.Bind(exercise, solution(exercise))
	return methods[exercise.Name+"."+task] != nil
}

func bind() (guest.Methods, map[string]grader.Fault) {
	methods, unbuilt := guest.Methods{}, map[string]grader.Fault{}
	for _, exercise := range catalog.Exercises() {
		have, lack := grader.Bind(exercise, solution(exercise))
		maps.Copy(methods, have)
		maps.Copy(unbuilt, lack)
	}
	return methods, unbuilt
}

// Program returns the model solutions, to be run in this process.
func Program() *grader.Program {
	methods, unbuilt := bind()
	return grader.Linked(&host.Launcher{InProcess: methods}, unbuilt)
}

// Sources returns the model solutions as a submission.
func Sources(kit fs.FS) (source.Files, error) {
	files := source.Files{}
	for _, name := range catalog.Names() {
		own, err := source.Read(kit, "reference/"+name)
		if err != nil {
			return nil, err
		}
		for path, content := range own {
			files["exercises"+strings.TrimPrefix(path, "reference")] = content
		}
	}
	return files, nil
}

// New returns an oracle that asks the model solutions, once for each call.
func New() grader.Oracle {
	type call struct{ method, args string }
	var mu sync.Mutex
	known := map[call]uint64{}
	methods, _ := bind()
	return func(method string, args []byte) uint64 {
		mu.Lock()
		defer mu.Unlock()
		key := call{method, string(args)}
		if _, ok := known[key]; !ok {
			known[key] = count(methods[method](), args)
		}
		return known[key]
	}
}

// count returns the number that a method answers with, or the length of its list:
// on the wire, either comes first.
func count(method guest.Method, args []byte) uint64 {
	var d wire.Decoder
	d.Reset(args)
	d.Reset(method(&d, nil))
	return d.Uint()
}

// Digests runs an exercise's checks on its model solution, and returns the
// recorded form of every answer that they needed for the public inputs.
func Digests(ctx context.Context, exercise grader.Exercise) (string, error) {
	oracle, lines := New(), map[string]bool{}
	recorder := func(method string, args []byte) uint64 {
		answer := oracle(method, args)
		lines[grader.Digest(method, args, answer)+"\n"] = true
		return answer
	}
	g := grader.New([]grader.Exercise{exercise}, grader.Options{Oracle: recorder, Public: true})
	for _, check := range g.Grade(ctx, Program()) {
		if check.Status != result.Pass {
			return "", fmt.Errorf("the model solution does not pass %s: %s", check.ID, check.Message)
		}
	}
	return strings.Join(slices.Sorted(maps.Keys(lines)), ""), nil
}
