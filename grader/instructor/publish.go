package instructor

import (
	"errors"
	"fmt"
	"path/filepath"

	"hanoikit/grader/plain"
	"hanoikit/grader/result"
	"hanoikit/internal/instructor/class"
	"hanoikit/internal/instructor/gradebook"
	"hanoikit/internal/instructor/store"
)

// publish locks --out, has produce make a run, writes it there and prints it.
func (s *shared) publish(settings store.Settings, produce func(out *store.Store, previous *result.Run) (result.Run, error)) (err error) {
	dir := s.out
	out, err := store.Open(dir)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, out.Close()) }()
	previous, err := class.Previous(dir)
	if err == nil {
		err = errors.Join(out.Begin(), out.WriteSettings(settings))
	}
	if err != nil {
		return err
	}
	run, err := produce(out, previous)
	if err == nil {
		err = class.Publish(s.kit, out, run, previous)
	}
	if err != nil {
		return err
	}
	fmt.Printf("%s\nOpen %s. The marks are in %s beside it, and each student's page in %s.\n",
		class.Summary(run, previous), plain.Line(filepath.Join(dir, store.Index)), store.Grades, store.Feedback)
	if len(run.Written) > 0 {
		fmt.Printf("Mark the written answers in %s.\n", plain.Line(filepath.Join(dir, store.Marking)))
	}
	for _, lms := range gradebook.LMSs {
		if upload := uploadFile(dir, lms); exists(upload) && previous != nil && len(class.Changes(*previous, run)) > 0 {
			fmt.Printf("%s has the old marks: run grade export %s again.\n", plain.Line(upload), lms)
		}
	}
	return nil
}
