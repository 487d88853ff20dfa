// Package bundle makes what an instructor uploads to a hosted grader.
package bundle

import (
	"embed"
	"fmt"
	"maps"
	"path"
	"strings"

	"hanoikit/grader"
	"hanoikit/grader/course"
	"hanoikit/grader/source"
	"hanoikit/internal/author/module"
	"hanoikit/internal/author/starter"
	"hanoikit/internal/machinery/sandbox"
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
func Gradescope(kit grader.Kit, c *course.Course, seed int64, kind sandbox.Kind) (source.Files, error) {
	files, err := entryPoints("setup.sh", "run_autograder")
	if err != nil {
		return nil, err
	}
	files["seed"], files["sandbox"] = fmt.Appendln(nil, seed), fmt.Appendln(nil, kind)
	files["course/"+course.FileName] = nil
	for name, content := range c.Files {
		files["course/"+name] = content
	}
	whole, err := module.Tree(kit.Source, ".")
	if err == nil && kit.Course.Module() != module.Engine {
		var engine source.Files
		engine, err = module.Whole()
		maps.Copy(whole, engine)
		maps.Copy(whole, module.Root(kit.Course.Module(), engine, kit.Source, nil))
	}
	for name, content := range whole {
		files["kit/"+name] = content
	}
	return files, err
}

// Classroom50 returns an autograder that anyone can read, so it is made of the
// starter alone.
func Classroom50(kit grader.Kit, c *course.Course) (source.Files, error) {
	files, err := entryPoints("autograder.py")
	if err != nil {
		return nil, err
	}
	shipped, err := starter.Files(kit, c)
	for name, content := range shipped {
		folder, _, _ := strings.Cut(name, "/")
		if c.Files[name] != nil || folder == module.Folder || folder != "exercises" && folder != "handouts" && folder[0] != '.' && path.Ext(name) != ".md" {
			files["kit/"+name] = content
		}
	}
	return files, err
}
