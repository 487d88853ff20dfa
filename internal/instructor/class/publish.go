package class

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"strings"

	"hanoikit/grader"
	"hanoikit/grader/plain"
	"hanoikit/grader/result"
	"hanoikit/grader/source"
	"hanoikit/internal/author/stub"
	"hanoikit/internal/instructor/gradebook"
	"hanoikit/internal/instructor/pages"
	"hanoikit/internal/instructor/store"
	"hanoikit/internal/machinery/oracle"
)

const feedbackFolder = store.Feedback + "/"

// Previous returns the marks that a folder holds from an earlier run, if any.
func Previous(dir string) (*result.Run, error) {
	run, err := store.ReadMarks(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return &run, err
}

// Publish writes all that people read of a run, and removes what is left of
// students who were in the previous one only. It writes results.json last.
func Publish(kit grader.Kit, s *store.Store, run result.Run, previous *result.Run) error {
	out := os.DirFS(s.Dir)
	for _, submission := range run.Submissions {
		page, err := pages.Feedback(run, submission, out)
		if err == nil && isFeedback(submission.Feedback) {
			err = s.Write(submission.Feedback, page)
		}
		if err != nil {
			return err
		}
	}
	if err := errors.Join(writeMarking(s, run), writeComparands(kit, s)); err != nil {
		return err
	}
	index, err := pages.Index(run)
	if err != nil {
		return err
	}
	identical := "Hand-ins whose graded files are the same, byte for byte, a group to a line.\n"
	for _, ids := range gradebook.Identical(run) {
		identical += plain.Line(strings.Join(ids, ", ")) + "\n"
	}
	for name, data := range map[string][]byte{store.Index: index, store.Grades: gradebook.CSV(run), "identical.txt": []byte(identical)} {
		if err := s.Write(name, data); err != nil {
			return err
		}
	}
	if previous != nil {
		stays := map[string]bool{}
		for _, now := range run.Submissions {
			stays[strings.ToLower(now.Feedback)] = true
		}
		for _, old := range previous.Submissions {
			if !isFeedback(old.Feedback) || stays[strings.ToLower(old.Feedback)] {
				continue
			}
			name := strings.TrimSuffix(strings.TrimPrefix(old.Feedback, feedbackFolder), ".html")
			if err := errors.Join(s.Remove(old.Feedback), s.Remove(store.Sources+"/"+name)); err != nil {
				return err
			}
		}
	}
	return s.WriteResults(run)
}

func writeMarking(s *store.Store, run result.Run) error {
	page, err := pages.Marking(run, os.DirFS(s.Dir))
	if page == nil || err != nil {
		return err
	}
	return s.Write(store.Marking, page)
}

// writeComparands puts beside the students' code what they could have copied, for a tool that finds likenesses.
func writeComparands(kit grader.Kit, s *store.Store) error {
	model, modelErr := oracle.Sources(kit)
	stubs, stubsErr := stub.Files(kit.Source, kit.Course.Complete().Exercises)
	rules, rulesErr := source.Read(kit.Source, "grader/rules")
	err := errors.Join(modelErr, stubsErr, rulesErr, s.Fence(store.Compare))
	for folder, files := range map[string]source.Files{"model": model, "stubs": stubs, "rules": rules} {
		for name, content := range files {
			if below := strings.TrimPrefix(strings.TrimPrefix(name, "exercises/"), "grader/rules/"); source.IsCode(path.Base(name)) {
				err = errors.Join(err, s.Write(path.Join(store.Compare, folder, below), content))
			}
		}
	}
	return err
}

// isFeedback guards against a results.json that names some other file.
func isFeedback(path string) bool {
	name, ok := strings.CutPrefix(path, feedbackFolder)
	return ok && strings.HasSuffix(name, ".html") && !strings.HasPrefix(name, ".") && !strings.ContainsAny(name, `/\`)
}
