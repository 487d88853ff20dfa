package hanoikit_test

import (
	"bytes"
	"encoding/json"
	"os/exec"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Each rule forbids some packages to import others, directly or not.
var importRules = []struct{ why, from, to string }{
	{"nothing that ships imports what does not", `^hanoikit/(puzzle|grader|cmd/lab)`, `^hanoikit($|/internal|/reference|/exercises)`},
	{"what ships stays light", `^hanoikit/(puzzle|grader|cmd/lab)`, `cobra|testify|wazero|rapid|go-rod|yaml|x/text`},
	{"package puzzle stands alone", `^hanoikit/puzzle$`, `^hanoikit|\.\w+/`},
	{"a model solution is a valid submission", `^hanoikit/reference/(hanoi|hanoing|rings)$`, `^hanoikit/(grader|internal|reference)|\.\w+/`},
	{"every guest links these, so they stay small", `^hanoikit/grader/(guest|wire)$`, `^(regexp|encoding/json|hanoikit/grader)$|\.\w+/`},
	{"the machinery knows no exercise", `^hanoikit/(grader(/(host|build|script|report|result|source))?|internal/(sandbox|intake|store|sheet))$`,
		`^hanoikit/(grader/(catalog|rules|hanoi|hanoing|rings)|reference)`},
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
