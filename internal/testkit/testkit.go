// Package testkit is what the kit's own tests share.
package testkit

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"hanoikit"
	"hanoikit/grader"
	"hanoikit/grader/build"
	"hanoikit/grader/catalog"
	"hanoikit/grader/result"
	"hanoikit/grader/source"
	"hanoikit/internal/author/stub"
	"hanoikit/internal/machinery/oracle"
	"hanoikit/reference"
)

// Added returns the exercises that an instructor has added to this copy of the kit.
// Tests that know a score by heart leave them out.
func Added() []string {
	return slices.DeleteFunc(catalog.Names(), func(name string) bool { return name == "hanoi" || name == "hanoing" || name == "rings" })
}

// Course returns a course.toml with some settings, and with the Added exercises off.
func Course(settings string) []byte {
	var off []string
	for _, name := range Added() {
		off = append(off, strconv.Quote(name))
	}
	return []byte("off = [" + strings.Join(off, ", ") + "]\n" + settings)
}

// Reference returns the model solutions as a submission.
func Reference(t testing.TB) source.Files {
	t.Helper()
	files, err := oracle.Sources(reference.Kit())
	require.NoError(t, err)
	return files
}

// Stubs returns the untouched exercises, without their tests.
func Stubs(t testing.TB) source.Files {
	t.Helper()
	files, err := stub.Files(hanoikit.Source, catalog.Exercises())
	require.NoError(t, err)
	for name := range files {
		if !source.IsCode(filepath.Base(name)) {
			delete(files, name)
		}
	}
	return files
}

// Exercises returns the exercises of these names, or all if none is named.
func Exercises(only ...string) []grader.Exercise {
	return slices.DeleteFunc(slices.Clone(catalog.Exercises()), func(e grader.Exercise) bool { return len(only) > 0 && !slices.Contains(only, e.Name) })
}

// Builder returns a builder of those [Exercises] that salvages, and is closed with the test.
func Builder(t testing.TB, target build.Target, only ...string) *build.Builder {
	t.Helper()
	builder, err := build.New(t.Context(), build.Options{Kit: hanoikit.Source, Exercises: Exercises(only...), Target: target, Salvage: true})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, builder.Close()) })
	return builder
}

// Grader returns a grader of those [Exercises], with the course's limits and a seed of its own.
func Grader(seed int64, only ...string) *grader.Grader {
	return grader.New(Exercises(only...), Seeded(grader.DefaultLimits, seed))
}

// Seeded returns the options of a grader that asks the model solutions.
func Seeded(limits grader.Limits, seed int64) grader.Options {
	return oracle.Options(reference.Kit(), limits, seed)
}

// Model returns the model solutions, to be run in this process.
func Model() *grader.Program { return oracle.Program(reference.Kit()) }

// Lost returns the checks that did not pass, none of which may be a fault of ours.
func Lost(t testing.TB, checks []result.Check) (ids []string, lost []result.Check) {
	t.Helper()
	for _, check := range checks {
		require.NotEqual(t, result.Error, check.Status, "%s: %s", check.ID, check.Message)
		if check.Status != result.Pass {
			ids, lost = append(ids, check.ID), append(lost, check)
		}
	}
	return ids, lost
}

// Write writes files into a new temporary folder, and returns it.
func Write(t testing.TB, files source.Files) string {
	t.Helper()
	dir := t.TempDir()
	require.NoError(t, files.Write(dir))
	return dir
}

// Under returns files moved into a folder.
func Under(folder string, files source.Files) source.Files {
	moved := source.Files{}
	for name, content := range files {
		moved[folder+"/"+name] = content
	}
	return moved
}

// Zip returns files as an archive.
func Zip(t testing.TB, files source.Files) []byte {
	t.Helper()
	archive, err := files.Zip()
	require.NoError(t, err)
	return archive
}

// With returns several sets of files as one. A later file replaces an earlier.
func With(sets ...source.Files) source.Files {
	all := source.Files{}
	for _, files := range sets {
		maps.Copy(all, files)
	}
	return all
}

// Read returns the text of a file.
func Read(t testing.TB, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	require.NoError(t, err)
	return string(data)
}

// Strictly decodes a JSON document that may have no other fields.
func Strictly[Document any](t testing.TB, text string) (document Document) {
	t.Helper()
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	require.NoError(t, decoder.Decode(&document), text)
	return document
}
