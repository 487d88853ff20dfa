package build

import (
	"bytes"
	"go/build"
	"go/parser"
	"go/scanner"
	"go/token"
	"io"
	"path"
	"strconv"

	"hanoikit/grader/source"
)

// A header is what a file says before its declarations.
type header struct {
	name    string // of the package; "" if that cannot be read
	nameAt  int    // the offset of the name
	imports []imported
}

type imported struct {
	path string
	line int
}

func readHeader(name string, content []byte) header {
	positions := token.NewFileSet()
	// The compiler will report whatever is wrong, in better words.
	file, _ := parser.ParseFile(positions, name, content, parser.ImportsOnly|parser.SkipObjectResolution)
	h := header{name: file.Name.Name, nameAt: positions.PositionFor(file.Name.Pos(), false).Offset}
	for _, spec := range file.Imports {
		if importPath, err := strconv.Unquote(spec.Path.Value); err == nil {
			h.imports = append(h.imports, imported{importPath, positions.PositionFor(spec.Pos(), false).Line})
		}
	}
	return h
}

// isBlank reports whether a file holds nothing but comments.
func isBlank(content []byte) bool {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(content)), content, nil, 0)
	_, first, _ := s.Scan()
	return first == token.EOF && s.ErrorCount == 0
}

// forSystem returns the files whose names and build constraints suit a system.
func forSystem(files source.Files, goos, goarch string) source.Files {
	suited := source.Files{}
	for name, content := range files {
		system := build.Context{GOOS: goos, GOARCH: goarch, Compiler: "gc", ReleaseTags: build.Default.ReleaseTags,
			OpenFile: func(string) (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(content)), nil }}
		if match, err := system.MatchFile("", path.Base(name)); match || err != nil {
			suited[name] = content
		}
	}
	return suited
}
