// Generate writes the files that are derived from others. go generate runs it
// at the top of the kit; with -check it writes nothing, and fails if any is stale.
package main

import (
	"bytes"
	"context"
	"flag"
	"log"
	"maps"
	"os"

	"hanoikit/grader/catalog"
	"hanoikit/grader/source"
	"hanoikit/internal/handout"
	"hanoikit/internal/oracle"
	"hanoikit/internal/stub"
)

func main() {
	log.SetFlags(0)
	check := flag.Bool("check", false, "write nothing; fail if a generated file is stale")
	flag.Parse()
	files, err := generate()
	if err != nil {
		log.Fatal(err)
	}
	stale := false
	for _, name := range files.Paths() {
		if old, err := os.ReadFile(name); err == nil && bytes.Equal(old, files[name]) {
			continue
		}
		stale = true
		if *check {
			log.Printf("%s is stale", name)
		} else if err := (source.Files{name: files[name]}).Write("."); err != nil {
			log.Fatal(err)
		}
	}
	if stale && *check {
		log.Fatal("run: go generate ./...")
	}
}

func generate() (source.Files, error) {
	for _, exercise := range catalog.Exercises() {
		if err := complete(os.DirFS("."), exercise); err != nil {
			return nil, err
		}
	}
	files, err := stub.Files(os.DirFS("."), catalog.Exercises())
	if err != nil {
		return nil, err
	}
	class, err := samples(os.DirFS("."), files)
	if err != nil {
		return nil, err
	}
	maps.Copy(files, class)
	for _, exercise := range catalog.Exercises() {
		digests, err := oracle.Digests(context.Background(), exercise)
		if err != nil {
			return nil, err
		}
		files["grader/catalog/digests/"+exercise.Name+".txt"] = []byte(digests)
	}
	handouts, err := handout.Generate(os.DirFS("."))
	if err != nil {
		return nil, err
	}
	maps.Copy(files, handouts)
	starter, err := shipped(os.DirFS("."), files)
	maps.Copy(files, starter)
	return files, err
}
