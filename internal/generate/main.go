// Generate writes the kit's derived files: those of any course, and besides them the
// figures, the sample class and the starter's go.mod. go generate runs it at the top of
// the kit; with -check it writes nothing, and fails if any is stale.
package main

import (
	"context"
	"flag"
	"log"
	"maps"

	"hanoikit/grader/source"
	"hanoikit/internal/author/generate"
	"hanoikit/reference"
)

func main() {
	log.SetFlags(0)
	check := flag.Bool("check", false, "write nothing; fail if a generated file is stale")
	flag.Parse()
	files, err := derive(context.Background())
	if err == nil {
		err = generate.Write(".", files, *check)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func derive(ctx context.Context) (source.Files, error) {
	files, err := generate.Files(ctx, reference.Kit())
	if err != nil {
		return nil, err
	}
	for _, more := range []func() (source.Files, error){samples, figures, starterModule} {
		derived, err := more()
		if err != nil {
			return nil, err
		}
		maps.Copy(files, derived)
	}
	return files, nil
}
