package generate

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path"
	"reflect"
	"slices"
	"strings"

	"hanoikit/grader"
	"hanoikit/grader/course"
	"hanoikit/grader/source"
	"hanoikit/internal/author/handout"
	"hanoikit/internal/author/stub"
	"hanoikit/internal/instructor/answers"
)

// complete names all that an exercise lacks, in its checks or anywhere in the kit.
func complete(kit grader.Kit, exercise grader.Exercise) error {
	if exercise.Interface == nil {
		return grader.Validate(exercise)
	}
	problems := []error{grader.Validate(exercise)}
	lacks := func(format string, args ...any) {
		problems = append(problems, fmt.Errorf("exercise %s: %s", exercise.Name, fmt.Sprintf(format, args...)))
	}
	if _, err := stub.Files(kit.Source, []grader.Exercise{exercise}); err != nil {
		lacks("%v", err)
	}
	pages, err := handout.Pages(kit.Source)
	if err == nil {
		err = handout.Fill(pages, &course.Course{Whole: kit.Course, Exercises: []grader.Exercise{exercise}})
	}
	if err != nil {
		return err
	}
	inHandouts := func(text string) bool {
		return slices.ContainsFunc(slices.Collect(maps.Values(pages)), func(page []byte) bool { return strings.Contains(string(page), text) })
	}
	if interfaces := exercise.Interface.PkgPath(); interfaces != kit.Course.Interfaces() || path.Base(interfaces) == exercise.Name {
		lacks("its interface must be in %s with the others, and it needs another name than that package's", kit.Course.Interfaces())
	}
	methods, _ := grader.Bind(exercise, cmp.Or(kit.Solutions[exercise.Name], reflect.TypeFor[*struct{}]()))
	for _, task := range exercise.Tasks {
		if methods[exercise.Name+"."+task.Name] == nil {
			lacks("%s has no model solution in reference/%s", grader.Declaration(exercise, task.Name), exercise.Name)
		}
		isChecked := slices.ContainsFunc(exercise.Checks, func(check grader.Check) bool { return check.Task() == task.Name })
		if isChecked && !inHandouts("| **"+task.Name+"** |") {
			lacks("no handout lists %s; add <!-- tasks %s --> and <!-- end --> to one", task.Name, exercise.Name)
		}
	}
	key := answers.Key(kit.Source, exercise)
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

// declaresErrors sees that the course's errors go by their names in the package of the interfaces.
func declaresErrors(kit grader.Kit) error {
	api := path.Base(kit.Course.Interfaces())
	if kit.Course.Todo == nil {
		return fmt.Errorf("the course has no Todo: set it to %s.ErrTODO", api)
	}
	files, err := source.Read(kit.Source, api)
	if err != nil {
		return err
	}
	var declared []string
	for _, variable := range source.Parse(files).StartUp {
		declared = append(declared, source.Declared(variable)...)
	}
	for _, name := range append(slices.Sorted(maps.Keys(kit.Course.Errors)), "ErrTODO") {
		if !slices.Contains(declared, name) {
			return fmt.Errorf("the course has an error %s, but package %s has no variable of that name", name, api)
		}
	}
	return nil
}
