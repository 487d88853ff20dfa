package gotest

import (
	"context"
	"go/ast"
	"io/fs"
	"os"
	"path"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"hanoikit/grader"
	"hanoikit/grader/build"
	"hanoikit/grader/course"
	"hanoikit/grader/host"
	"hanoikit/grader/internal/salvage"
	"hanoikit/grader/source"
)

// asGraded returns a function that builds the student's code as grading does, once.
func asGraded(t *testing.T, set *course.Course, files source.Files) func() *build.Build {
	return sync.OnceValue(func() *build.Build {
		builder, err := build.New(t.Context(), build.Options{Kit: os.DirFS(root), Exercises: set.Whole.Exercises, Salvage: set.Salvage, Limits: set.Limits})
		if err != nil {
			return build.Failed(err)
		}
		t.Cleanup(func() { _ = builder.Close() }) // it warns
		built, err := builder.Build(t.Context(), files)
		if err != nil {
			return build.Failed(err)
		}
		return built
	})
}

// withOthers lets a program of one exercise answer for the others too, which is how a
// failure is traced to a method of theirs. They are built only if that is asked.
func withOthers(program *grader.Program, exercise string, built func() *build.Build) {
	own := program.Alone
	program.Alone = func(ctx context.Context, asked string) (*host.Launcher, *grader.Fault) {
		if asked == exercise {
			return own(ctx, asked)
		}
		for method, fault := range built().Program.Unbuilt {
			if strings.HasPrefix(method, asked+".") {
				program.Unbuilt[method] = fault
			}
		}
		return built().Program.Alone(ctx, asked)
	}
}

var (
	testFunction = regexp.MustCompile(`^(Test|Benchmark|Example|Fuzz)`)
	// otherSource is what the go command builds besides Go.
	otherSource = regexp.MustCompile(`\.(s|S|c|cc|cpp|m|syso)$`)
	directive   = regexp.MustCompile(`(?m)^\s*//go:`)
)

// mayDiffer reports whether go test may have built an exercise otherwise than grading
// would. It errs towards yes, which costs only the time of a build.
func mayDiffer(exercise string, files source.Files, interfaces string) bool {
	if !slices.Equal(salvage.Graded(files).Paths(), salvage.ForSystem(files, runtime.GOOS, runtime.GOARCH).Paths()) {
		return true
	}
	folders := map[string]bool{"exercises/" + exercise: true}
	for name, file := range source.Parse(files).Files {
		folders[path.Dir(name)] = true
		isForeign := func(spec *ast.ImportSpec) bool {
			return source.OriginOf(strings.Trim(spec.Path.Value, "\"`"), interfaces) == source.Refused
		}
		if directive.Match(files[name]) || slices.ContainsFunc(file.Imports, isForeign) {
			return true
		}
	}
	tests := source.Files{}
	for folder := range folders {
		entries, _ := fs.ReadDir(os.DirFS(root), folder) // the files have just been read from it
		for _, entry := range entries {
			if otherSource.MatchString(entry.Name()) || entry.Type()&fs.ModeSymlink != 0 {
				return true
			}
			if strings.HasSuffix(entry.Name(), "_test.go") && folder == "exercises/"+exercise {
				tests[entry.Name()], _ = fs.ReadFile(os.DirFS(root), path.Join(folder, entry.Name()))
			}
		}
	}
	return holdsMoreThanTests(tests)
}

func holdsMoreThanTests(tests source.Files) bool {
	for _, file := range source.Parse(tests).Files {
		for _, decl := range file.Decls {
			function, _ := decl.(*ast.FuncDecl)
			isTest := function != nil && function.Recv == nil && testFunction.MatchString(function.Name.Name) && function.Name.Name != "TestMain"
			if !isTest && len(source.Declared(decl)) > 0 {
				return true
			}
		}
	}
	return false
}
