// Package bundle makes what an instructor uploads to a hosted grader.
package bundle

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"hanoikit/grader/course"
	"hanoikit/grader/source"
	"hanoikit/internal/sandbox"
	"hanoikit/internal/starter"
)

//go:embed files
var own embed.FS

func entryPoints(names ...string) (files source.Files, err error) {
	files = source.Files{}
	for _, name := range names {
		if files[name], err = own.ReadFile("files/" + name); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// Gradescope returns an autograder that builds grade from the kit's source. Students
// cannot read it, so it holds the model solutions and the seed.
func Gradescope(kit fs.FS, c *course.Course, seed int64, kind sandbox.Kind) (source.Files, error) {
	files, err := entryPoints("setup.sh", "run_autograder")
	if err != nil {
		return nil, err
	}
	files["seed"], files["sandbox"] = fmt.Appendln(nil, seed), fmt.Appendln(nil, kind)
	files["course/"+course.FileName] = nil
	for name, content := range c.Files {
		files["course/"+name] = content
	}
	return files, fs.WalkDir(kit, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasSuffix(name, "_test.go") || strings.Contains(name, "/testdata/") {
			return err
		}
		files["kit/"+name], err = fs.ReadFile(kit, name)
		return err
	})
}

// Classroom50 returns an autograder that anyone can read, so it is made of the
// starter alone.
func Classroom50(kit fs.FS, c *course.Course) (source.Files, error) {
	files, err := entryPoints("autograder.py")
	if err != nil {
		return nil, err
	}
	shipped, err := starter.Files(kit, c)
	for name, content := range shipped {
		folder, _, _ := strings.Cut(name, "/")
		if c.Files[name] != nil || folder != "exercises" && folder != "handouts" && folder[0] != '.' && path.Ext(name) != ".md" {
			files["kit/"+name] = content
		}
	}
	return files, err
}
