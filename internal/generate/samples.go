package main

import (
	"io/fs"
	"maps"
	"slices"
	"strings"

	"hanoikit/grader/source"
	"hanoikit/internal/oracle"
	"hanoikit/reference/planted"
)

const sampleHeader = "// A sample submission, invented for examples/class. Written by go generate.\n\n"

// samples returns the class in examples/class.
func samples(kit fs.FS, stubs source.Files) (source.Files, error) {
	model, err := oracle.Sources(kit)
	if err != nil {
		return nil, err
	}
	halfway := maps.Clone(stubs)
	maps.Copy(halfway, planted.Searcher(nil).Of("rings"))
	typo := planted.Mistake{Exercise: "rings", Method: "MoveCount",
		Code: "func (s Solution) MoveCount(n int) uint64 {\n\treturn len(s.Solve(s.Start(n)))\n}\n"}

	files := source.Files{}
	for name, work := range map[string]source.Files{
		"untouched": stubs,
		"halfway":   halfway,
		"searcher":  planted.Searcher(stubs),
		"hasty": planted.Plant(model, planted.Named("hanoi/MoveCount/xor", "hanoi/Solve/right-count-illegal", "hanoi/Neighbors/shared-slices",
			"hanoi/Path/largest-once", "hanoing/Solve/always-white", "rings/Distance/wrong-end")...),
		"endless": planted.Plant(model, planted.Named("hanoi/Solve/base-case-at-one", "hanoi/MoveCount/math-pow", "hanoing/SolveClicks/reversible")...),
		"typo":    planted.Plant(model, append(planted.Named("hanoi/MoveCount/xor"), typo)...),
		"nearly":  planted.Plant(model, planted.Named("hanoi/Path/largest-once", "hanoing/SolveClicks/last-colour")...),
		"perfect": planted.Iterative(model),
	} {
		for path, content := range work {
			if !strings.HasSuffix(path, "_test.go") {
				files["examples/class/sample-"+name+"/"+path] = slices.Concat([]byte(sampleHeader), content)
			}
		}
	}
	return files, nil
}
