// Package oracle puts a course's model solutions to work for its checks.
package oracle

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"

	"hanoikit/grader"
	"hanoikit/grader/guest"
	"hanoikit/grader/host"
	"hanoikit/grader/result"
	"hanoikit/grader/source"
	"hanoikit/grader/wire"
)

// Bind returns the methods of the model solutions, and why any task has none.
func Bind(kit grader.Kit) (guest.Methods, map[string]grader.Fault) {
	methods, unbuilt := guest.Methods{}, map[string]grader.Fault{}
	for _, exercise := range kit.Course.Complete().Exercises {
		have, lack := grader.Bind(exercise, cmp.Or(kit.Solutions[exercise.Name], reflect.TypeFor[*struct{}]()))
		maps.Copy(methods, have)
		maps.Copy(unbuilt, lack)
	}
	return methods, unbuilt
}

// Program returns the model solutions, to be run in this process.
func Program(kit grader.Kit) *grader.Program {
	methods, unbuilt := Bind(kit)
	return grader.Linked(&host.Launcher{InProcess: methods}, unbuilt)
}

// Sources returns the model solutions as a submission.
func Sources(kit grader.Kit) (source.Files, error) {
	files := source.Files{}
	for _, name := range kit.Course.Names() {
		own, err := source.Read(kit.Source, "reference/"+name)
		if err != nil {
			return nil, err
		}
		for path, content := range own {
			files["exercises"+strings.TrimPrefix(path, "reference")] = content
		}
	}
	return files, nil
}

// Options returns the options of a grader that asks the model solutions, on inputs from a seed.
func Options(kit grader.Kit, limits grader.Limits, seed int64) grader.Options {
	methods, _ := Bind(kit)
	model := grader.ModelOf(methods)
	return grader.Options{Limits: limits, Seed: seed, Model: model, Oracle: counting(model)}
}

// counting returns an oracle that asks the model once for each call.
func counting(model grader.Model) grader.Oracle {
	type call struct{ method, args string }
	var mu sync.Mutex
	known := map[call]uint64{}
	return func(method string, args []byte) uint64 {
		mu.Lock()
		defer mu.Unlock()
		key := call{method, string(args)}
		if _, ok := known[key]; !ok {
			answer, err := model(method, args)
			if err != nil {
				panic(err) // the check then ends in an error
			}
			var d wire.Decoder
			d.Reset(answer)
			known[key] = d.Uint() // on the wire, a number or the length of a list comes first
		}
		return known[key]
	}
}

// Digests runs an exercise's checks on its model solution, and returns the recorded form
// of every answer that those which ship needed for the public inputs.
func Digests(ctx context.Context, kit grader.Kit, exercise grader.Exercise) (string, error) {
	plain, lines := Options(kit, grader.Limits{}, 0), map[string]bool{}
	record := func(line string) { lines[line+"\n"] = true }
	recording := grader.Options{Public: true, Model: plain.Model.Recording(record), Oracle: func(method string, args []byte) uint64 {
		answer := plain.Oracle(method, args)
		record(grader.Digest(method, args, answer))
		return answer
	}}
	for hidden, options := range map[bool]grader.Options{false: recording, true: plain} {
		some := exercise
		some.Checks = slices.DeleteFunc(slices.Clone(exercise.Checks), func(check grader.Check) bool { return check.Hidden != hidden })
		for _, check := range grader.New([]grader.Exercise{some}, options).Grade(ctx, Program(kit)) {
			if check.Status != result.Pass {
				return "", fmt.Errorf("the model solution does not pass %s: %s", check.ID, check.Message)
			}
		}
	}
	digests := strings.Join(slices.Sorted(maps.Keys(lines)), "")
	if digests != exercise.Digests && slices.Equal(callsIn(digests), callsIn(exercise.Digests)) && stillHold(ctx, kit, exercise) {
		return exercise.Digests, nil
	}
	return digests, nil
}

func callsIn(digests string) (calls []string) {
	for line := range strings.Lines(digests) {
		calls = append(calls, line[:max(strings.IndexByte(line, ' '), 0)])
	}
	return slices.Compact(calls)
}

// stillHold reports whether the model solution passes by the answers that are recorded. They
// may be right and yet differ, in an order that is free or in a float's last digit.
func stillHold(ctx context.Context, kit grader.Kit, exercise grader.Exercise) bool {
	exercise.Checks = slices.DeleteFunc(slices.Clone(exercise.Checks), func(check grader.Check) bool { return check.Hidden })
	outcomes := grader.New([]grader.Exercise{exercise}, grader.Options{}).Grade(ctx, Program(kit))
	return !slices.ContainsFunc(outcomes, func(check result.Check) bool { return check.Status != result.Pass })
}
