package intake

import (
	"slices"
	"strings"
)

// isWrapper reports whether the only folder in sight is the class, or the only
// submission of an archive, rather than a class's only student.
func (c *Class) isWrapper(folder child, exercises []string) bool {
	if source, _, _ := recognise(children(folder.entries)); source != "" {
		return true
	}
	return c.archive != nil && !isOneSubmission(prefixed(folder.name, folder.entries), exercises)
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
