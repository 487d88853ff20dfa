package main

import (
	"crypto/rand"
	"fmt"
	"maps"
	"os"
	"slices"

	"hanoikit/grader/catalog"
	"hanoikit/grader/course"
	"hanoikit/grader/source"
	"hanoikit/internal/author/starter"
	"hanoikit/internal/machinery/oracle"
	"hanoikit/reference"
	"hanoikit/reference/planted"
)

// distinct adds code of its own to each package, so that no cache has seen it.
func distinct(files source.Files) source.Files {
	files = maps.Clone(files)
	for _, exercise := range catalog.Names() {
		name := source.Path(exercise, exercise+".go")
		files[name] = fmt.Appendf(slices.Clone(files[name]), "\nvar Author string\n\nfunc init() { Author = %q }\n", rand.Text())
	}
	return files
}

func model() source.Files {
	files, err := oracle.Sources(reference.Kit())
	check(err)
	return files
}

// rightClass goes round the right solutions, which are unlike in their code and their answers.
func rightClass(n int) (class []source.Files) {
	rights := planted.Rights(model())
	for i := range n {
		class = append(class, distinct(rights[i%len(rights)].Files))
	}
	return class
}

// realisticClass has a third with mistakes, and a tenth that search or loop.
func realisticClass(n int) []source.Files {
	class, mistakes := rightClass(n), planted.Mistakes()
	loop := planted.Mistake{Exercise: "hanoi", Method: "Gather", Code: "func (s Solution) Gather(puzzle.Towers, puzzle.Peg) []puzzle.Move { for {} }"}
	for i := range class {
		switch {
		case i%20 == 1:
			class[i] = distinct(planted.Searcher(model()))
		case i%10 == 1:
			class[i] = distinct(planted.Plant(model(), loop))
		}
	}
	for i, left := 0, n/3; left > 0; i, left = i+2, left-1 {
		class[i] = distinct(planted.Plant(model(), mistakes[3*i/2%len(mistakes)]))
	}
	return class
}

func (b bench) scratch() string {
	dir, err := os.MkdirTemp(b.dir, "")
	check(err)
	return dir
}

// checkout returns a starter with a student's files in it.
func (b bench) checkout(work source.Files) string {
	files, err := starter.Files(reference.Kit(), course.Default())
	check(err)
	maps.Copy(files, work)
	dir := b.scratch()
	check(files.Write(dir))
	return dir
}
