package intake

import (
	"bytes"
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
)

var (
	answersName = regexp.MustCompile(`(?i)^answers(-[0-9a-f-]+| ?\(\d+\))?(\.md|\.txt)+$`)
	// attachmentName leaves out pages and SVG, which could run scripts in the marker's browser.
	attachmentName = regexp.MustCompile(`(?i)^answers.*\.(png|jpe?g|gif|webp|heic|pdf|docx|odt|md|txt)$`)
)

// writtenAnswers returns the texts of answers.md: the latest upload's first, and
// then the shallowest.
func (r *reading) writtenAnswers() (texts []string) {
	slices.SortStableFunc(r.answers, func(a, b file) int {
		return cmp.Or(cmp.Compare(b.upload, a.upload), strings.Count(a.path, "/")-strings.Count(b.path, "/"))
	})
	for _, f := range r.answers {
		if f.tooLarge {
			r.doubt("%s is larger than %d MiB, and was not read.", f.path, maxFile>>20)
		} else if !r.inKitFolder(strings.Split(f.path, "/")) { // a copy of the kit holds the key
			texts = append(texts, string(f.text))
		}
	}
	return texts
}

// attach keeps a file whose name starts with "answers", for the marker.
func (r *reading) attach(e entry) {
	if !attachmentName.MatchString(e.name()) || e.size > maxAttachment || len(r.attachments) == maxAttachments {
		r.doubt("%s was not copied for the marker: open it in the hand-in.", e.path)
		return
	}
	data, err := e.read(maxAttachment)
	if err != nil {
		r.doubt("%s cannot be read (%v).", e.path, err)
		return
	}
	name := e.name()
	for n := 2; r.attachments[name] != nil && !bytes.Equal(r.attachments[name], data); n++ {
		name = fmt.Sprint(strings.TrimSuffix(e.name(), path.Ext(name)), "-", n, path.Ext(name))
	}
	r.attachments[name] = data
}
