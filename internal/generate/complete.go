package main

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"hanoikit/grader"
	"hanoikit/grader/course"
	"hanoikit/internal/answers"
	"hanoikit/internal/handout"
	"hanoikit/internal/oracle"
	"hanoikit/internal/stub"
)

// complete names all that an exercise lacks, in its checks or anywhere in the kit.
func complete(kit fs.FS, exercise grader.Exercise) error {
	if exercise.Interface == nil {
		return grader.Validate(exercise)
	}
	problems := []error{grader.Validate(exercise)}
	lacks := func(format string, args ...any) {
		problems = append(problems, fmt.Errorf("exercise %s: %s", exercise.Name, fmt.Sprintf(format, args...)))
	}
	if _, err := stub.Files(kit, []grader.Exercise{exercise}); err != nil {
		lacks("%v", err)
	}
	pages, err := handout.Pages(kit)
	if err == nil {
		err = handout.Fill(pages, &course.Course{Exercises: []grader.Exercise{exercise}})
	}
	if err != nil {
		return err
	}
	inHandouts := func(text string) bool {
		return slices.ContainsFunc(slices.Collect(maps.Values(pages)), func(page []byte) bool { return strings.Contains(string(page), text) })
	}
	for _, task := range exercise.Tasks {
		if !oracle.Implements(exercise, task.Name) {
			lacks("%s has no model solution in reference/%s", grader.Declaration(exercise, task.Name), exercise.Name)
		}
		if !inHandouts("| **" + task.Name + "** |") {
			lacks("no handout lists %s; add <!-- tasks %s --> and <!-- end --> to one", task.Name, exercise.Name)
		}
	}
	key := answers.Key(kit, exercise)
	for _, question := range exercise.Questions {
		if !inHandouts("- **" + question.ID + "**") {
			lacks("no handout asks %s; add <!-- questions %[1]s --> and <!-- end --> to one", question.ID)
		}
		if key[question.ID] == "" {
			lacks("%s has no answer in reference/%s/answers.md", question.ID, exercise.Name)
		}
	}
	return errors.Join(problems...)
}
