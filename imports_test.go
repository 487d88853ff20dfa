package hanoikit_test

import (
	"bytes"
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os/exec"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hanoikit"
	"hanoikit/grader/source"
	"hanoikit/internal/testkit"
)

// Each rule forbids some packages to import others, directly or not.
var importRules = []struct{ why, from, to string }{
	{"nothing that ships imports what does not", `^hanoikit/(puzzle|grader|cmd/lab)`, `^hanoikit($|/internal|/reference|/exercises)`},
	{"what ships stays light", `^hanoikit/(puzzle|grader|cmd/lab)`, `cobra|testify|wazero|rapid|go-rod|yaml|excelize|goldmark|monday|progressbar`},
	{"package puzzle stands alone", `^hanoikit/puzzle$`, `^hanoikit|\.\w+/`},
	{"a model solution is a valid submission", `^hanoikit/reference/(hanoi|hanoing|rings)$`, `^hanoikit/(grader|internal|reference)|\.\w+/`},
	{"every guest links these, so they stay small", `^hanoikit/grader/(guest|wire)$`, `^(regexp|encoding/json|hanoikit/grader)$|\.\w+/`},
	{"the machinery knows no exercise", `^hanoikit/(grader(/(host|build|script|report|result|source|internal/\w+))?|internal/(sandbox|intake|store|sheet|stub|answers))$`,
		`^hanoikit/(grader/(catalog|rules|hanoi|hanoing|rings)|reference)`},
	{"only checks judge", `^hanoikit/(grader/(board|picture|rules|search|report)|internal/(solve|graphs))$`, `^hanoikit/grader/judge$`},
	{"test tools stay out of the commands", `^hanoikit/cmd/`, `testify|rapid|go-rod|testkit|planted`},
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

// namers are the folders and files that may know an exercise by name.
var namers = regexp.MustCompile(`^(puzzle|reference|exercises|examples|grader/(catalog|hanoi|hanoing|rings|rules|board|play|picture)` +
	`|internal/(solve|graphs|bench|testkit)|internal/(handout/figures|generate/samples|oracle/solutions).go|cmd/grade/(solve|graph).go)$`)

func TestTheMachineryNamesNoExercise(t *testing.T) {
	names := regexp.MustCompile(`(?i)\b(hanoi|hanoing|rings)\b`)
	read := 0
	require.NoError(t, fs.WalkDir(hanoikit.Source, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (namers.MatchString(name) || slices.Contains(testkit.Added(), entry.Name())):
			return fs.SkipDir
		case namers.MatchString(name) || !source.IsCode(entry.Name()):
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
		require.NoError(t, err)
		read++
		for node := range ast.Preorder(file) {
			if literal, ok := node.(*ast.BasicLit); ok {
				assert.NotRegexp(t, names, literal.Value, name)
			}
		}
		return nil
	}))
	assert.Greater(t, read, 100)
}
