// Package planted holds solutions with known marks: wrong ones, written as
// students go wrong, and right ones that are unlike the model solutions. They
// test the checks, and make up the sample class and the benchmark's.
package planted

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"

	"github.com/rogpeppe/go-internal/txtar"

	"hanoikit/grader/source"
)

//go:embed wrong right
var archives embed.FS

// A Mistake is one method written wrongly. In wrong/<exercise>.txtar it is a
// section named Method/slug, whose code follows lines of "//: key value".
type Mistake struct {
	Name     string // as "hanoi/Solve/third-peg"
	Exercise string
	Method   string
	Fails    []string // the ids of exactly the checks that it fails
	Says     []string // what the feedback on the first of them must contain
	Code     string
}

var declaration = regexp.MustCompile(`(?m)^//: (\w+) (.*)\n`)

// Mistakes returns every planted mistake.
func Mistakes() []Mistake {
	var mistakes []Mistake
	names, _ := fs.Glob(archives, "wrong/*.txtar")
	for _, name := range names {
		exercise := strings.TrimSuffix(path.Base(name), ".txtar")
		for _, section := range read(name).Files {
			m := Mistake{Name: exercise + "/" + section.Name, Exercise: exercise, Method: path.Dir(section.Name)}
			for _, line := range declaration.FindAllStringSubmatch(string(section.Data), -1) {
				if line[1] == "says" {
					m.Says = append(m.Says, line[2])
					continue
				}
				for check := range strings.FieldsSeq(line[2]) {
					m.Fails = append(m.Fails, exercise+"/"+m.Method+"/"+check)
				}
			}
			m.Code = declaration.ReplaceAllString(string(section.Data), "")
			mistakes = append(mistakes, m)
		}
	}
	return mistakes
}

// Named returns the mistakes of the given names, and panics at an unknown one.
func Named(names ...string) []Mistake {
	known := map[string]Mistake{}
	for _, m := range Mistakes() {
		known[m.Name] = m
	}
	var mistakes []Mistake
	for _, name := range names {
		if known[name].Code == "" {
			panic(fmt.Sprintf("no mistake is named %q", name))
		}
		mistakes = append(mistakes, known[name])
	}
	return mistakes
}

// Iterative returns base with right solutions that use no recursion, and every
// freedom that the course allows: fields, pointer receivers, prints, changed
// arguments, one exercise importing another, and other choices among right answers.
func Iterative(base source.Files) source.Files { return over(base, "right/iterative.txtar") }

// A Right is a solution that earns full marks.
type Right struct {
	Name  string
	Files source.Files
}

// Rights returns the model solution, and others that are unlike it and one another.
func Rights(model source.Files) []Right {
	rights := []Right{{"model", model}}
	for _, name := range []string{"iterative", "beginner", "structured", "terse"} {
		rights = append(rights, Right{name, over(model, "right/"+name+".txtar")})
	}
	return rights
}

// Searcher returns base with solutions by plain search, which is right but too slow
// for the /large checks.
func Searcher(base source.Files) source.Files { return over(base, "right/searcher.txtar") }

// over returns base with the exercises that an archive has in place of its own.
func over(base source.Files, name string) source.Files {
	files, replaced := source.Files{}, map[string]bool{}
	for _, section := range read(name).Files {
		files[section.Name], replaced[path.Dir(section.Name)] = section.Data, true
	}
	for name, content := range base {
		if !replaced[path.Dir(name)] {
			files[name] = content
		}
	}
	return files
}

func read(name string) *txtar.Archive {
	text, err := archives.ReadFile(name)
	if err != nil {
		panic(err) // it is embedded
	}
	return txtar.Parse(text)
}
