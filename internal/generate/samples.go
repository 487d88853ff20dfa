package main

import (
	"bytes"
	"maps"
	"slices"
	"strings"

	"hanoikit/grader/source"
	"hanoikit/internal/author/stub"
	"hanoikit/internal/machinery/oracle"
	"hanoikit/reference"
	"hanoikit/reference/planted"
)

const sampleHeader = "// A sample submission, invented for examples/class. Written by go generate.\n\n"

// samples returns the class in examples/class.
func samples() (source.Files, error) {
	kit := reference.Kit()
	model, err := oracle.Sources(kit)
	if err != nil {
		return nil, err
	}
	stubs, err := stub.Files(kit.Source, kit.Course.Exercises)
	if err != nil {
		return nil, err
	}
	halfway := maps.Clone(stubs)
	maps.Copy(halfway, model.Of("rings"))
	// Each time-out takes seconds, so only one exercise is done by search.
	searcher := maps.Clone(model)
	maps.Copy(searcher, planted.Searcher(nil).Of("rings"))
	typo := planted.Mistake{Exercise: "rings", Method: "MoveCount",
		Code: "func (s Solution) MoveCount(n int) uint64 {\n\treturn len(s.Solve(s.Start(n)))\n}\n"}

	files := source.Files{}
	for name, work := range map[string]source.Files{
		"untouched": stubs,
		"beginner":  withSlips(model),
		"halfway":   halfway,
		"searcher":  searcher,
		"hasty": planted.Plant(model, planted.Named("hanoi/MoveCount/xor", "hanoi/Solve/right-count-illegal", "hanoi/Neighbors/shared-slices",
			"hanoi/Path/largest-once", "hanoing/Solve/always-white", "rings/Distance/wrong-end")...),
		"endless": planted.Plant(model, planted.Named("hanoi/Solve/base-case-at-one", "hanoi/MoveCount/math-pow", "hanoing/SolveClicks/reversible")...),
		"typo":    planted.Plant(model, append(planted.Named("hanoi/MoveCount/xor"), typo)...),
		"nearly":  planted.Plant(model, planted.Named("hanoi/Path/largest-once", "hanoing/SolveClicks/last-colour")...),
		"perfect": planted.Iterative(model),
	} {
		for path, content := range work {
			if source.Parse(source.Files{path: content}).Malformed {
				path += ".txt" // which grade reads, and gofmt does not
			}
			if !strings.HasSuffix(path, "_test.go") {
				files["examples/class/sample-"+name+"/"+path] = slices.Concat([]byte(sampleHeader), content)
			}
		}
	}
	return files, nil
}

// withSlips returns the model solutions as a beginner might have typed them.
func withSlips(model source.Files) source.Files {
	files := planted.Plant(model, planted.Named("hanoi/Solve/base-case-at-one")...)
	for _, slip := range []struct{ file, right, typed string }{
		{"hanoi/hanoi.go", "\treturn count\n}", "\treturn count"},
		{"hanoi/circuit.go", "\tvia := third(from, to)", "\tcount := 0\n\tvia := third(from, to)"},
		{"hanoing/hanoing.go", `"strings"`, `"string"`},
		{"rings/rings.go", "string(on), n", "“1”, n"},
	} {
		files["exercises/"+slip.file] = bytes.Replace(files["exercises/"+slip.file], []byte(slip.right), []byte(slip.typed), 1)
	}
	return files
}
