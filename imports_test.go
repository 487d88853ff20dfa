package hanoikit_test

import (
	"bytes"
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os/exec"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hanoikit"
	"hanoikit/grader/source"
	"hanoikit/internal/testkit"
)

// Each rule forbids some packages to import others, directly or not.
var importRules = []struct{ why, from, to string }{
	{"nothing that ships imports what does not", ships, `^hanoikit($|/internal|/reference|/exercises|/grader/instructor)`},
	{"what ships stays light", ships, `cobra|testify|wazero|rapid|go-rod|yaml|excelize|goldmark|monday|progressbar`},
	{"package puzzle stands alone", `^hanoikit/puzzle$`, `^hanoikit|\.\w+/`},
	{"a model solution is a valid submission", `^hanoikit/reference/(hanoi|hanoing|rings)$`, `^hanoikit/(grader|internal|reference)|\.\w+/`},
	{"every guest links these, so they stay small", `^hanoikit/grader/(guest|wire)$`, `^(regexp|encoding/json|hanoikit/grader)$|\.\w+/`},
	{"only checks judge", `^hanoikit/(grader/(board|picture|rules|search|report)|internal/hanoi/\w+)$`, `^hanoikit/grader/judge$`},
	{"test tools stay out of the commands", `^hanoikit/cmd/`, `testify|rapid|go-rod|testkit|planted`},
}

const ships = `^hanoikit/(puzzle|cmd/lab|grader(/(lab|gotest|catalog|judge|script|search))?)$`

// ofHanoi are the folders of the Hanoi course, and of the kit's own tools and tests.
var ofHanoi = regexp.MustCompile(`^(puzzle|reference|cmd|grader/(catalog|hanoi|hanoing|rings|rules|board|play)|internal/(hanoi|bench|generate|mutate|testkit))(/|$)`)

// eachEngineFile visits every Go file that is neither the Hanoi course's nor a released wrapper.
func eachEngineFile(t *testing.T, visit func(name string, file *ast.File)) {
	read := 0
	require.NoError(t, fs.WalkDir(hanoikit.Source, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (ofHanoi.MatchString(name) || slices.Contains(testkit.Added(), entry.Name())):
			return fs.SkipDir
		case entry.Name() == "released.go" || !source.IsCode(entry.Name()):
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
		read++
		visit(name, file)
		return err
	}))
	assert.Greater(t, read, 100)
}

func TestTheEngineReachesNoPackageOfHanois(t *testing.T) {
	eachEngineFile(t, func(name string, file *ast.File) {
		for _, spec := range file.Imports {
			if folder, isOurs := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), "hanoikit/"); isOurs {
				assert.NotRegexp(t, ofHanoi, folder, name)
			}
		}
	})
}

func TestPackagesKeepTheImportRules(t *testing.T) {
	listing, err := exec.Command("go", "list", "-json=ImportPath,Doc,Deps", "./...").Output()
	require.NoError(t, err)
	applied := map[string]bool{}
	for decoder := json.NewDecoder(bytes.NewReader(listing)); decoder.More(); {
		var p struct {
			ImportPath, Doc string
			Deps            []string
		}
		require.NoError(t, decoder.Decode(&p))
		assert.NotEmpty(t, p.Doc, "%s has no doc comment", p.ImportPath)
		for _, rule := range importRules {
			if !regexp.MustCompile(rule.from).MatchString(p.ImportPath) {
				continue
			}
			applied[rule.why] = true
			for _, dependency := range p.Deps {
				assert.NotRegexp(t, rule.to, dependency, "%s: %s", p.ImportPath, rule.why)
			}
		}
	}
	assert.Len(t, applied, len(importRules))
}

func TestTheEngineNamesNoExercise(t *testing.T) {
	eachEngineFile(t, func(name string, file *ast.File) {
		for node := range ast.Preorder(file) {
			if literal, ok := node.(*ast.BasicLit); ok && path.Dir(name) != "grader/picture" { // whose JSON has a field "rings"
				assert.NotRegexp(t, `(?i)\b(hanoi|hanoing|rings)\b`, literal.Value, name)
			}
		}
	})
}
