package intake

import (
	"bytes"
	"cmp"
	"fmt"
	"go/ast"
	"maps"
	"path"
	"slices"
	"strings"

	"hanoikit/grader/plain"
	"hanoikit/grader/source"
)

// kitFolders hold Go files that are not the student's work.
var kitFolders = []string{"grader", "reference", "examples", "internal", "cmd", "puzzle", "handouts"}

// A tree is the files of the exercises/ folder at one place, by exercise.
type tree struct {
	root  string // ends in a slash, unless it is empty
	files map[string][]file
}

func (t tree) all() []file {
	var all []file
	for _, exercise := range slices.Sorted(maps.Keys(t.files)) {
		all = append(all, t.files[exercise]...)
	}
	return all
}

// place decides which files make up each exercise.
func (r *reading) place() (source.Files, error) {
	chosen, loose, err := r.chooseTree()
	if err != nil {
		return nil, err
	}
	placed, moved := source.Files{}, []string{}
	for _, exercise := range r.exercises {
		files := chosen.files[exercise]
		if own := belongingTo(exercise, loose); untouched(files) && (!untouched(own) || len(files) == 0) {
			files = own
		}
		if files, err = r.withoutRivals(files); err != nil {
			return nil, err
		}
		for _, f := range files {
			if f.tooLarge {
				return nil, refusal(fmt.Sprintf("%s is larger than %d MiB", f.path, maxFile>>20))
			}
			name := source.Path(exercise, f.name)
			for n := 2; placed[name] != nil; n++ {
				name = source.Path(exercise, fmt.Sprint(n, "-", f.name))
			}
			if placed[name] = append([]byte{}, f.text...); f.path != chosen.root+name {
				moved = append(moved, f.path+" as "+name)
			}
			if f.encoding != plain.UTF8 {
				r.note("%s was saved as %s, and was converted.", f.path, f.encoding)
			}
		}
	}
	if len(moved) > 0 {
		r.note("Graded %s.", strings.Join(moved, ", "))
	}
	if root := strings.TrimSuffix(chosen.root, "/"); root != "" && (strings.Contains(root, "/") || !archiveEnding.MatchString(root)) {
		r.note("Graded the exercises in %s.", root)
	}
	if len(placed) > maxCodeFile {
		return nil, refusal(fmt.Sprintf("its exercises have more than %d Go files", maxCodeFile))
	}
	return placed, nil
}

// chooseTree returns the shallowest tree, and the files that are in none.
func (r *reading) chooseTree() (chosen tree, loose []file, err error) {
	trees := map[string]tree{}
	for _, f := range r.code {
		parts := strings.Split(f.path, "/")
		at := len(parts) - 3
		if r.inKitFolder(parts) {
			continue
		}
		if at < 0 || !strings.EqualFold(parts[at], "exercises") || !slices.Contains(r.exercises, strings.ToLower(parts[at+1])) {
			loose = append(loose, f)
			continue
		}
		root, exercise := strings.Join(append(parts[:at:at], ""), "/"), strings.ToLower(parts[at+1])
		if trees[root].files == nil {
			trees[root] = tree{root, map[string][]file{}}
		}
		trees[root].files[exercise] = append(trees[root].files[exercise], f)
	}
	if len(trees) == 0 {
		return tree{}, loose, nil
	}
	depth := func(t tree) int { return strings.Count(t.root, "/") }
	sorted := slices.SortedFunc(maps.Values(trees), func(a, b tree) int {
		return cmp.Or(depth(a)-depth(b), strings.Compare(a.root, b.root))
	})
	for _, later := range slices.Clone(sorted) {
		sorted = slices.DeleteFunc(sorted, func(t tree) bool {
			earlier := later.all()[0].replaces(t.all()[0])
			if earlier {
				r.note("%sexercises was uploaded earlier, and was left aside.", t.root)
			}
			return earlier
		})
	}
	chosen = sorted[0]
	for _, other := range sorted[1:] {
		isRival := depth(other) == depth(chosen) || other.all()[0].upload != chosen.all()[0].upload
		switch {
		case sameText(chosen.all(), other.all()) || untouched(other.all()):
		case isRival && untouched(chosen.all()):
			chosen = other
		case isRival:
			return tree{}, nil, rivalry(chosen.root+"exercises", other.root+"exercises")
		default:
			r.note("%sexercises differs from the exercises graded, and was left aside.", other.root)
		}
	}
	return chosen, loose, nil
}

func rivalry(a, b string) error {
	return fmt.Errorf("%s and %s are two versions of the same work. Ask which is meant, and remove the other", a, b)
}

// inKitFolder reports whether a path goes through one of the kit's own folders, and
// not merely one of the same name.
func (r *reading) inKitFolder(parts []string) bool {
	for i, part := range parts[:len(parts)-1] {
		parent := strings.Join(append(parts[:i:i], ""), "/")
		besideKit := func(f file) bool {
			return strings.HasPrefix(f.path, parent+"exercises/") || strings.HasPrefix(f.path, parent+"grader/") || strings.HasPrefix(f.path, parent+"puzzle/")
		}
		if part == "reference" || slices.Contains(kitFolders, part) && slices.ContainsFunc(r.code, besideKit) {
			return true
		}
	}
	return false
}

// belongingTo picks loose files by their package clause, or failing that by their
// name or folder.
func belongingTo(exercise string, loose []file) []file {
	return slices.DeleteFunc(slices.Clone(loose), func(f file) bool {
		clause := strings.ToLower(source.Package(f.text))
		named := original(f.name) == exercise || strings.EqualFold(path.Base(path.Dir(f.path)), exercise)
		return clause != exercise && (!named || clause != "" && clause != "main")
	})
}

// withoutRivals drops all but one version of a file that was handed in twice.
func (r *reading) withoutRivals(files []file) ([]file, error) {
	var kept []file
	for _, f := range files[:min(len(files), maxCodeFile+1)] {
		at := slices.IndexFunc(kept, func(other file) bool { return areRivals(f, other) })
		if at < 0 {
			kept = append(kept, f)
			continue
		}
		winner, loser, why := kept[at], f, "is identical"
		switch same := bytes.Equal(winner.text, loser.text); {
		case same && len(loser.name) < len(winner.name):
			winner, loser = loser, winner
		case same:
		case untouched([]file{loser}):
			why = "is the untouched stub"
		case untouched([]file{winner}):
			winner, loser, why = loser, winner, "is the untouched stub"
		case winner.replaces(loser):
			why = "was uploaded earlier"
		case loser.replaces(winner):
			winner, loser, why = loser, winner, "was uploaded earlier"
		default:
			return nil, rivalry(winner.path, loser.path)
		}
		kept[at] = winner
		r.note("Graded %s and not %s, which %s.", winner.path, loser.path, why)
	}
	return kept, nil
}

// areRivals reports whether two files are versions of one, and not two parts.
func areRivals(a, b file) bool {
	sameName := original(a.name) == original(b.name)
	solution := []byte("type Solution")
	if !sameName && (!bytes.Contains(a.text, solution) || !bytes.Contains(b.text, solution)) {
		return false
	}
	if source.Package(a.text) != source.Package(b.text) || bytes.Contains(a.text, []byte("//go:build")) || bytes.Contains(b.text, []byte("//go:build")) {
		return false
	}
	mine, theirs := declarations(a), declarations(b)
	if !sameName {
		return mine["Solution"] && theirs["Solution"]
	}
	return slices.ContainsFunc(slices.Collect(maps.Keys(mine)), func(name string) bool { return theirs[name] })
}

func syntax(f file) (*ast.File, bool) {
	outline := source.Parse(source.Files{f.name: f.text})
	return outline.Files[f.name], !outline.Malformed && !f.tooLarge
}

// declarations returns the names of a file's functions and types.
func declarations(f file) map[string]bool {
	names := map[string]bool{}
	parsed, _ := syntax(f)
	for _, decl := range parsed.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			names[source.Receiver(decl)+"."+decl.Name.Name] = decl.Name.Name != source.StartUp
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				if spec, ok := spec.(*ast.TypeSpec); ok {
					names[spec.Name.Name] = true
				}
			}
		}
	}
	return names
}

// untouched reports whether every function in files is still a stub, whichever
// release's comments stand above it.
func untouched(files []file) bool {
	for _, f := range files {
		parsed, wellFormed := syntax(f)
		if !wellFormed {
			return false
		}
		for _, decl := range parsed.Decls {
			function, ok := decl.(*ast.FuncDecl)
			if ok && function.Body != nil && string(bytes.Trim(f.text[function.Body.Lbrace:function.Body.Rbrace-1], " \t\n")) != "panic(puzzle.ErrTODO)" {
				return false
			}
		}
	}
	return true
}

func sameText(a, b []file) bool {
	return slices.EqualFunc(a, b, func(a, b file) bool { return bytes.Equal(a.text, b.text) })
}
