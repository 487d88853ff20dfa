package intake

import (
	"regexp"
	"slices"
	"strings"

	"hanoikit/grader/plain"
	"hanoikit/grader/source"
)

// isWrapper reports whether the only folder in sight is the class, or the only
// submission of an archive, rather than a class's only student.
func (c *Class) isWrapper(folder child, exercises []string) bool {
	if source, _, _ := recognise([]child{folder}, exercises); source != "" {
		return false
	}
	if source, _, _ := recognise(children(folder.entries), exercises); source != "" {
		return true
	}
	if crowdOf(children(folder.entries), exercises) != nil && !slices.Contains(exercises, folder.name) {
		return true
	}
	return c.archive != nil && !isOneSubmission(folder.entries, exercises) && !isOneSubmission(prefixed(folder.name, folder.entries), exercises)
}

// hasStrayExercises reports whether a folder exercises stands beside two or more
// other children that could each be a hand-in.
func hasStrayExercises(top []child, exercises []string) bool {
	isHandin := func(c child) bool {
		if c.isFolder {
			return !slices.Contains(kitFolders, c.name) && isOneSubmission(c.entries, exercises)
		}
		return archiveEnding.MatchString(c.name) && original(withoutEnding(c.name)) != labArchive
	}
	if !slices.ContainsFunc(top, func(c child) bool { return c.name == "exercises" && isHandin(c) }) {
		return false
	}
	return len(slices.DeleteFunc(slices.Clone(top), func(c child) bool { return !isHandin(c) })) > 2
}

func prefixed(folder string, entries []entry) []entry {
	entries = slices.Clone(entries)
	for i := range entries {
		entries[i].path = folder + "/" + entries[i].path
	}
	return entries
}

// isOneSubmission reports whether the exercises are right here, and not in a folder
// for each student.
func isOneSubmission(entries []entry, exercises []string) bool {
	var loose, elsewhere bool
	if at := slices.IndexFunc(entries, func(e entry) bool { return e.path == labArchive+".zip" }); at >= 0 {
		loose, entries = true, slices.Delete(slices.Clone(entries), at, at+1)
	}
	folders := map[string]bool{}
	for _, e := range entries {
		parts := strings.Split(strings.ToLower(e.path), "/")
		_, isCode := codeName(e.name())
		switch {
		case len(parts) >= 3 && parts[0] == "exercises" && slices.Contains(exercises, parts[1]):
			return true
		case isCode && len(parts) == 2 && slices.Contains(exercises, parts[0]):
			folders[parts[0]] = true
		case isCode && len(parts) == 1:
			loose = true
		case isCode || archiveEnding.MatchString(e.path):
			elsewhere = true
		}
	}
	return len(folders) > 1 || (loose || len(folders) == 1) && !elsewhere
}

var (
	paperwork  = regexp.MustCompile(`(?i)\.(csv|tsv|xlsx?|ods|json|ya?ml|toml|mod)$`)
	longNumber = regexp.MustCompile(`\d{3,}`)
)

// isPaperwork reports whether a child is a sheet or a list, which nobody hands in alone.
func isPaperwork(c child) bool { return !c.isFolder && paperwork.MatchString(c.name) }

// areHandins reports whether each child could be a student's, and not a part of one hand-in.
func areHandins(others []child, exercises []string) bool {
	return !slices.ContainsFunc(others, func(c child) bool {
		return !c.isFolder && !archiveEnding.MatchString(c.name) || c.name == "exercises" || slices.Contains(exercises, c.name)
	})
}

// crowdOf returns two loose Go files that one student would not hand in together, or
// nil: two solutions to one exercise that are no copies by name, or two that carry different ids.
func crowdOf(top []child, exercises []string) []string {
	byExercise := map[string]string{}
	first, hasArchives := "", slices.ContainsFunc(top, func(c child) bool { return archiveEnding.MatchString(c.name) })
	for _, c := range top {
		name, isCode := codeName(c.name)
		if c.isFolder || !isCode || c.entries[0].skipped != "" {
			continue
		}
		data, _ := c.entries[0].read(maxFile) // the student's own result will say if it cannot be read
		text, _ := plain.Decode(data)
		exercise := source.Package([]byte(text))
		if !slices.Contains(exercises, exercise) || !strings.Contains(text, "type Solution") {
			continue
		}
		// Among archives, a Go file is one student's whole hand-in, unless another has the same id.
		id, firstID := longNumber.FindString(original(name)), longNumber.FindString(original(first))
		if other := byExercise[exercise]; other != "" && original(other) != original(name) && !hasArchives {
			return []string{other, c.name}
		} else if id != "" && firstID != "" && (id == firstID) == hasArchives {
			return []string{first, c.name}
		}
		byExercise[exercise], first = c.name, c.name
	}
	return nil
}
