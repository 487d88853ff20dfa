package intake

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"hanoikit/grader/plain"
	"hanoikit/grader/source"
)

// kitFolders hold Go files that are not the student's work.
var kitFolders = []string{"grader", "reference", "examples", "internal", "cmd", "puzzle", "tasks", "handouts"}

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
	placed, moved, used := source.Files{}, []string{}, map[string]bool{}
	take := func(folder string, files []file) (source.Files, error) {
		files, err := r.withoutRivals(files)
		taken := source.Files{}
		for _, f := range files {
			if f.tooLarge {
				return nil, refusal(fmt.Sprintf("%s is larger than %d MiB", f.path, maxFile>>20))
			}
			name := source.Path(folder, f.name)
			for n := 2; taken[name] != nil; n++ {
				name = source.Path(folder, fmt.Sprint(n, "-", f.name))
			}
			taken[name], used[f.path] = append([]byte{}, f.text...), true
			if f.path != chosen.root+name {
				moved = append(moved, f.path+" as "+name)
			}
			if f.encoding != plain.UTF8 {
				r.note("%s was saved as %s, and was converted.", f.path, f.encoding)
			}
		}
		return taken, err
	}
	strays := map[string][]file{}
	for _, exercise := range r.exercises {
		files := chosen.files[exercise]
		if own := r.belongingTo(exercise, loose); untouched(files) && (!untouched(own) || len(files) == 0) {
			files = own
		} else {
			strays[exercise] = own
		}
		taken, err := take(exercise, files)
		if err != nil {
			return nil, err
		}
		maps.Copy(placed, taken)
	}
	err = placed.AddHelpers(r.exercises, func(folder string) (source.Files, error) {
		return take(folder, helperFiles(folder, chosen.root, loose))
	})
	if err != nil {
		return nil, err
	}
	for _, exercise := range r.exercises {
		r.doubtStrays(exercise, slices.DeleteFunc(strays[exercise], func(f file) bool { return used[f.path] }), chosen.files[exercise])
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

// doubtStrays points out an exercise's loose files that hold work which is not graded.
func (r *reading) doubtStrays(exercise string, strays, graded []file) {
	for _, stray := range strays {
		isCopy := slices.ContainsFunc(graded, func(f file) bool { return bytes.Equal(f.text, stray.text) })
		if !isCopy && !untouched([]file{stray}) {
			r.doubt("%s is outside exercises/%s, and was not graded.", stray.path, exercise)
		}
	}
}

// chooseTree returns the shallowest tree that is more than stubs, and the files
// that are in none.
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
		case untouched(chosen.all()) && (isRival || !r.holdWork(loose)):
			chosen = other
		case isRival:
			return tree{}, nil, rivalry(chosen.root+"exercises", other.root+"exercises")
		default:
			r.doubt("%sexercises differs from the exercises graded, and was left aside.", other.root)
		}
	}
	return chosen, loose, nil
}

// holdWork reports whether loose files hold more than stubs of any exercise.
func (r *reading) holdWork(loose []file) bool {
	return slices.ContainsFunc(r.exercises, func(exercise string) bool { return !untouched(r.belongingTo(exercise, loose)) })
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

// belongingTo picks loose files by their package clause, or if that names no
// exercise, by their name or folder.
func (r *reading) belongingTo(exercise string, loose []file) []file {
	return slices.DeleteFunc(slices.Clone(loose), func(f file) bool {
		clause, folder := strings.ToLower(source.Package(f.text)), strings.ToLower(path.Base(path.Dir(f.path)))
		named := original(f.name) == exercise && (clause != folder || clause == "main") || folder == exercise
		return clause != exercise && (!named || slices.Contains(r.exercises, clause))
	})
}

// helperFiles picks the loose files of a helper package: those in its place, or else
// in a folder of its name, or else, as in a flat upload, with its package clause.
func helperFiles(folder, root string, loose []file) []file {
	for _, belongs := range []func(file) bool{
		func(f file) bool { return strings.EqualFold(path.Dir(f.path), root+"exercises/"+folder) },
		func(f file) bool { return strings.HasSuffix("/"+path.Dir(f.path), "/"+folder) },
		func(f file) bool { return source.Package(f.text) == path.Base(folder) },
	} {
		if files := slices.DeleteFunc(slices.Clone(loose), func(f file) bool { return !belongs(f) }); len(files) > 0 {
			return files
		}
	}
	return nil
}
