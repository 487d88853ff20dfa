package intake

import (
	"bytes"
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"hanoikit/grader/plain"
	"hanoikit/grader/source"
	"hanoikit/internal/instructor/answers"
)

var (
	// notWriting is what tools make: programs, and the starter's settings.
	notWriting = regexp.MustCompile(`(?i)^[^.]*$|^(go\.(mod|sum|work.*)|course\.toml|report\.xml)$|(\.(exe|test|out|prof|txtar|iml|orig)|~)$`)
	// pageEnding is what could run scripts in the marker's browser. It is kept as text.
	pageEnding = regexp.MustCompile(`(?i)\.([sx]?html?|xht|xml|mht(ml)?|svgz)$`)
	// starterOwn is what the starter holds, or lab writes, beside the kit's folders.
	starterOwn = regexp.MustCompile(`(?i)^(readme\.md|play\.html|summary\.md|release-body\.md)$`)
)

// Writings are all of a hand-in that a person reads.
type Writings struct {
	// Texts are the Markdown and text files, the likeliest to hold the answers first.
	Texts []answers.File
	// Attachments are those and every picture and document, whole, by name.
	Attachments source.Files
	// Gaps say what is missing from them.
	Gaps []string
}

// writings collects every file that is neither code nor the kit's own, and any that a text links.
func (r *reading) writings() Writings {
	w := Writings{Attachments: source.Files{}}
	papers := slices.Clone(r.papers)
	slices.SortStableFunc(papers, func(a, b entry) int {
		return cmp.Or(cmp.Compare(b.upload, a.upload), strings.Count(a.path, "/")-strings.Count(b.path, "/"))
	})
	var linked []string
	var shown []file
	for _, e := range papers {
		if !answers.IsText(e.path) || r.isKits(e.path) {
			continue
		}
		data, f := w.keep(e), file{path: e.path, name: e.name(), upload: e.upload}
		isReplaced := func(later file) bool { return later.replaces(f) && original(later.name) == original(f.name) }
		if len(data) > maxFile {
			w.gap("%s is larger than %d MiB, so it is kept but not shown.", e.path, maxFile>>20)
		} else if data != nil && !slices.ContainsFunc(shown, isReplaced) {
			text, _ := plain.Decode(data)
			shown, w.Texts = append(shown, f), append(w.Texts, answers.File{Name: e.name(), Text: plain.Lines(text)})
			linked = append(linked, answers.Links(text)...)
		}
	}
	for _, e := range papers {
		isLinked := slices.ContainsFunc(linked, func(name string) bool { return strings.EqualFold(name, e.name()) })
		isKey := strings.Contains("/"+e.path, "/reference/")
		if r.isKits(e.path) && isLinked && !isKey || !r.isKits(e.path) && !answers.IsText(e.path) && (isLinked || answers.IsNamed(e.name()) || !notWriting.MatchString(e.name())) {
			w.keep(e)
		}
	}
	for _, name := range linked {
		if !slices.ContainsFunc(r.others, func(other string) bool { return strings.EqualFold(other, name) }) {
			w.gap("The answers link %s, which was not handed in.", name)
		}
	}
	return w
}

// isKits reports whether a file came with the starter, or with a copy of the kit, which holds the key.
func (r *reading) isKits(at string) bool {
	dir, name := path.Split(at)
	isBeside := func(folder string) bool {
		return slices.ContainsFunc(r.code, func(f file) bool { return strings.HasPrefix(f.path, dir+folder+"/") })
	}
	return r.inKitFolder(strings.Split(at, "/")) || starterOwn.MatchString(name) && isBeside("grader")
}

func (w *Writings) gap(format string, args ...any) { w.Gaps = withNote(w.Gaps, format, args...) }

// keep copies a file for the marker and returns it, or says why it cannot.
func (w *Writings) keep(e entry) []byte {
	size := e.size
	for _, kept := range w.Attachments {
		size += int64(len(kept))
	}
	if e.size > maxAttachment || size > maxAttached || len(w.Attachments) >= maxAttachments {
		w.gap("%s is past the limit of %d files, %d MiB each and %d MiB in all, and was not copied: open it in the hand-in.",
			e.path, maxAttachments, maxAttachment>>20, maxAttached>>20)
		return nil
	}
	data, err := e.read(maxAttachment)
	if err != nil {
		w.gap("%s cannot be read (%v).", e.path, err)
		return nil
	}
	w.add(e.name(), data)
	return data
}

// add keeps a file under a name that no other has, whatever its case.
func (w *Writings) add(name string, data []byte) {
	if pageEnding.MatchString(name) {
		name += ".txt"
	}
	stem, ending := strings.TrimSuffix(name, path.Ext(name)), path.Ext(name)
	for n := 2; ; n++ {
		at := slices.IndexFunc(w.Attachments.Paths(), func(taken string) bool { return strings.EqualFold(taken, name) })
		if at < 0 {
			w.Attachments[name] = data
			return
		}
		if bytes.Equal(w.Attachments[w.Attachments.Paths()[at]], data) {
			return
		}
		name = fmt.Sprint(stem, "-", n, ending)
	}
}

// absorb keeps the files of another version of the hand-in too.
func (w *Writings) absorb(other Writings) {
	if w.Attachments == nil {
		w.Attachments = source.Files{}
	}
	for _, name := range other.Attachments.Paths() {
		w.add(name, other.Attachments[name])
	}
}
